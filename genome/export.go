package genome

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// Export is what is read from one of the game's .exp files. Nothing else in
// the file is looked at, the owner's details least of all.
type Export struct {
	Genome *Genome
	Sex    Sex
	Stage  Stage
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
	_, rest, _ := bytes.Cut(data, []byte(genomeClass))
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
	return Export{g, Sex(head.Sex), min(head.Stage, Dead)}, nil
}
