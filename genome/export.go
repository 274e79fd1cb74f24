package genome

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"

	"golang.org/x/text/encoding/charmap"
)

// Export is what is read from one of the game's .exp files. Nothing else in
// the file is looked at, the owner's details least of all.
type Export struct {
	Genome *Genome
	Sex    Sex
	Stage  Stage
	Name   string // "" if it was never named
}

const (
	archiveMark = "\xff\xff" // a new class in an MFC archive
	exportClass = "\x08\x00Creature"
	genomeClass = "\x07\x00CGenome"
)

// IsExport reports whether data opens as a creature exported from the game.
func IsExport(data []byte) bool {
	return bytes.HasPrefix(data, []byte(archiveMark)) && bytes.Contains(data[:min(len(data), 32)], []byte(exportClass))
}

// ParseExport reads a .exp file.
func ParseExport(data []byte) (Export, error) {
	if len(data) > MaxBytes {
		return Export{}, overLimit("bytes", MaxBytes)
	}
	var head struct {
		Length  uint32
		Moniker [4]byte
		Sex     uint32
		Stage   Stage
	}
	before, rest, _ := bytes.Cut(data, []byte(genomeClass))
	n, err := binary.Decode(rest, binary.LittleEndian, &head)
	if err != nil || int64(head.Length) > int64(len(rest)-n) {
		return Export{}, fmt.Errorf("%w: the export is truncated before the end of its genome; export the creature again", ErrDamaged)
	}
	genes := rest[n:][:head.Length]
	if !bytes.HasPrefix(genes, []byte(geneMark)) {
		return Export{}, fmt.Errorf("%w: the export has no genes where Creatures 1 puts them, so it is damaged or from Creatures 2", ErrOtherGame)
	}
	g, err := Parse(genes)
	if err != nil {
		return Export{}, err
	}
	if head.Sex != uint32(Male) && head.Sex != uint32(Female) {
		return Export{}, fmt.Errorf("%w: the export gives its sex as %d; export the creature again", ErrDamaged, head.Sex)
	}
	return Export{g, Sex(head.Sex), min(head.Stage, Dead), exportName(before)}, nil
}

// A creature's own moniker, its name and its parents' monikers follow each other as
// texts, each after a byte that gives its length. A moniker is in hexadecimal.
var (
	ownMoniker     = regexp.MustCompile(`\x08[0-9a-f]{8}`)
	parentMonikers = regexp.MustCompile(`^([\x00-\x08][0-9a-f]{0,8}){2}[\x00-\x1f]`)
)

func exportName(data []byte) string {
	for _, at := range ownMoniker.FindAllIndex(data, -1) {
		rest := data[at[1]:]
		if len(rest) == 0 || len(rest) <= int(rest[0]) || !parentMonikers.Match(rest[1+int(rest[0]):]) {
			continue
		}
		name, _ := charmap.Windows1252.NewDecoder().Bytes(rest[1 : 1+int(rest[0])]) // every byte decodes
		if string(name) == "<Un Named>" {
			break
		}
		return string(name)
	}
	return ""
}
