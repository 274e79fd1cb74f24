package genome

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
)

// Parse reads a .gen file, or the genome inside a .exp file.
func Parse(data []byte) (*Genome, error) {
	if IsExport(data) {
		export, err := ParseExport(data)
		return export.Genome, err
	}
	if len(data) > MaxBytes {
		return nil, overLimit("bytes", MaxBytes)
	}
	tag, err := readTag(data)
	if err != nil {
		return nil, err
	}
	g, text := &Genome{tag: tag, meanings: tag.Meanings()}, string(data)
	marks, err := findMarks(text, len(tag))
	if err != nil {
		return nil, err
	}
	end := int(marks[len(marks)-1]) + markSize
	if g.Savannah() {
		if err := verifyChecksum(data[:end], data[end:]); err != nil {
			return nil, err
		}
		text = text[:end]
	}
	g.genes, g.tail = cut(text, marks, g.meanings), strings.Clone(text[end:])
	if err := g.checkDamage(text[:end]); err != nil {
		return nil, err
	}
	if err := g.checkLimits(); err != nil {
		return nil, err
	}
	return g, nil
}

// Recognise reports whether data opens as a genome or an export of any
// Creatures game or any Savannah does, so that Parse can read it or say why not.
func Recognise(data []byte) bool {
	if len(data) < 2*markSize {
		return string(data) == endMark
	}
	first, second := string(data[:markSize]), string(data[markSize:2*markSize])
	// A text file may open with the word "gene" too, but a header is not text.
	untagged := first == endMark || first == geneMark && bytes.ContainsAny(data[:min(len(data), 64)], "\x00\x01\x02")
	tagged := (first[:3] == "dna" || first[:3] == "sav") && (second == geneMark || second == endMark)
	return untagged || tagged || first == "PRAY" || IsExport(data)
}

func readTag(data []byte) (Tag, error) {
	switch opening := string(data[:min(len(data), markSize)]); {
	case opening == geneMark, opening == endMark:
		return Untagged, nil
	case opening != "" && Tag(opening).Meanings() != nil:
		return Tag(opening), nil
	case opening == "dna2":
		return "", otherGame("Creatures 2")
	case opening == "dna3", opening == "PRAY":
		return "", otherGame("Creatures 3 or Docking Station")
	case errors.Is(Tag(opening).Check(), ErrNewer):
		return "", Tag(opening).Check()
	}
	return "", fmt.Errorf("%w: it does not open with a gene; give a Creatures 1 .gen or .exp file", ErrNotGenome)
}

func otherGame(game string) error {
	return fmt.Errorf("%w: it is from %s, whose genes differ; only Creatures 1 genomes can hatch here", ErrOtherGame, game)
}

// findMarks lists the gene marks from a place on, up to the first end mark.
func findMarks(data string, from int) ([]uint32, error) {
	opening := from
	marks := make([]uint32, 0, min(len(data)/(markSize+HeaderSize+8), MaxGenes)+1)
	for {
		at := nextMark(data, from)
		switch {
		case at < 0:
			return nil, fmt.Errorf("%w: it is truncated after %d genes, with no end mark; find another copy", ErrDamaged, len(marks))
		case from == opening && at != opening:
			return nil, fmt.Errorf("%w: no gene follows its tag; find another copy", ErrDamaged)
		case len(marks) > MaxGenes:
			return nil, overLimit("genes", MaxGenes)
		}
		marks = append(marks, uint32(at))
		if strings.HasPrefix(data[at:], endMark) {
			return marks, nil
		}
		from = at + markSize + HeaderSize
	}
}

// nextMark is the place of the first gene mark or end mark from a place on, or -1.
func nextMark[T string | []byte](data T, from int) int {
	for at := from; at+markSize <= len(data); at++ {
		if data[at] == 'g' && data[at+1] == 'e' && data[at+2] == 'n' && data[at+3]|1 == 'e' {
			return at
		}
	}
	return -1
}

// verifyChecksum checks the checksum, if any, that File puts after a savannah genome.
func verifyChecksum(genome, checksum []byte) error {
	if len(checksum) > 0 && (len(checksum) != crc32.Size || binary.LittleEndian.Uint32(checksum) != crc32.ChecksumIEEE(genome)) {
		return fmt.Errorf("%w: its checksum does not match, so it was cut or altered after it was saved; "+
			"find another copy, and make edits in the .toml form", ErrDamaged)
	}
	return nil
}
