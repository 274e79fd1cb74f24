package brain

import (
	"encoding/binary"

	"savannah/brain/internal/column"
	"savannah/genome"
)

// chemicalSets has a bit for each choice of which of a lobe's four chemicals are present.
type chemicalSets uint16

// chemicalsPresent is the one set that the lobe has now.
func (l *compactLobe) chemicalsPresent() chemicalSets {
	const low, gather = 0x7f7f7f7f, 0x00204081 // gather brings the top bits of four bytes together
	levels := binary.LittleEndian.Uint32(l.chemicals[:])
	return 1 << ((((levels&low + low) | levels) &^ low) * gather >> 28)
}

// findIdle follows a rule's zeros for every set of chemicals at once. Most rules of
// learning wait for a reward or a punishment, and need not be run without one.
func (p *program) findIdle() chemicalSets {
	const all = ^chemicalSets(0)
	zero, ended := all, chemicalSets(0)
	for _, s := range p.steps[:p.length] {
		var absent chemicalSets
		switch s.operand {
		case genome.OpZero:
			absent = all
		case genome.OpChem0, genome.OpChem1, genome.OpChem2, genome.OpChem3:
			absent = [...]chemicalSets{0x5555, 0x3333, 0x0f0f, 0x00ff}[s.operand-genome.OpChem0]
		}
		switch s.action {
		case load:
			zero = absent
		case check, gate:
			ended |= zero
		case action(column.Add):
			zero &= absent
		case action(column.Multiply):
			zero |= absent
		}
	}
	return zero | ended
}
