package genome

import (
	"errors"
	"fmt"
)

// The limits within which every genome hatches safely.
const (
	MaxBytes     = 2 << 20 // of a genome, or of an export that holds one
	MaxGenes     = 1 << 15
	MaxLinks     = 1 << 13
	MaxBindings  = 1 << 12
	MaxLobes     = 32 // as in the game, later lobe genes are silent
	MaxCells     = 1 << 15
	MaxDendrites = 1 << 19 // learning dendrites, were every cell to grow its most
	MaxName      = 24      // bytes in the name of a binding or a lobe
)

// The causes for which a genome is refused; test for them with errors.Is.
var (
	ErrNotGenome = errors.New("not a genome")
	ErrOtherGame = errors.New("not a Creatures 1 genome")
	ErrNewer     = errors.New("made by a newer Savannah")
	ErrDamaged   = errors.New("damaged genome")
	ErrTooLarge  = errors.New("genome too large")
)

func overLimit(what string, limit int) error {
	return fmt.Errorf("%w: it has more than the limit of %d %s; remove some", ErrTooLarge, limit, what)
}

// maxKinds is room for the kinds of every tag.
const maxKinds = 32

// KindCounts counts genes by kind.
type KindCounts [maxKinds]int

// Check says so if there are too many genes, or too many of one kind.
func (c *KindCounts) Check() error {
	genes := 0
	for _, n := range c {
		genes += n
	}
	switch {
	case genes > MaxGenes:
		return overLimit("genes", MaxGenes)
	case c[KindLink] > MaxLinks:
		return overLimit("links", MaxLinks)
	case c[KindBinding] > MaxBindings:
		return overLimit("bindings", MaxBindings)
	}
	return nil
}

// checkLimits checks the limits that depend on what the genes say, and lays out the brains.
func (g *Genome) checkLimits() error {
	var counts KindCounts
	var lobeGenes []int
	for i := range g.Len() {
		raw := g.raw(i)
		if err := g.meanings.checkType(raw[atType]); err != nil {
			return fmt.Errorf("%w: gene %d %w; find another copy", ErrDamaged, i+1, err)
		}
		kind := kindOf(raw[atType], raw[atSubtype], g.meanings)
		counts[kind]++
		if kind.IsLobe() {
			lobeGenes = append(lobeGenes, i)
		}
	}
	if err := counts.Check(); err != nil {
		return err
	}
	for _, sex := range [...]Sex{Male, Female} {
		layout := &g.layouts[sex-Male]
		layout.meanings = g.meanings
		if layout.addLobes(g.Gene, lobeGenes, sex) > MaxDendrites {
			return overLimit("dendrites", MaxDendrites)
		}
		if layout.AllCells() > MaxCells {
			return overLimit("cells", MaxCells)
		}
	}
	return nil
}
