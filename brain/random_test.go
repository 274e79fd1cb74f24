package brain_test

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"savannah/genome"
)

// chance makes random genes that lean toward lively brains: uniform bytes
// would give mostly silent cells and rates too slow to show in a short run.
type chance struct{ *rand.Rand }

func newChance(t *rapid.T) chance {
	return chance{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func (c chance) below(n int) uint8 { return uint8(c.IntN(n)) }
func (c chance) oneIn(n int) bool  { return c.IntN(n) == 0 }

// mostlyBelow now and then gives any byte, or the largest.
func (c chance) mostlyBelow(n int) uint8 {
	switch c.IntN(12) {
	case 0:
		return c.below(256)
	case 1:
		return 255
	}
	return c.below(n)
}

func (c chance) span(limit int) (low, high uint8) {
	a, b := c.below(limit), c.below(limit)
	return min(a, b), max(a, b)
}

func (c chance) rule() (rule genome.Rule) {
	for i := range c.IntN(len(rule) + 1) {
		rule[i] = genome.Op(c.IntN(genome.OpCount))
		if i%2 == 1 && !c.oneIn(4) {
			rule[i] = genome.OpTrue + genome.Op(c.IntN(4))
		}
	}
	return rule
}

func (c chance) lobes() []genome.Lobe {
	lobes := make([]genome.Lobe, 7+c.IntN(4))
	if c.oneIn(20) {
		lobes = lobes[:1+c.IntN(6)]
	}
	for i := range lobes {
		l := genome.Lobe{
			Width: 1 + c.below(9), Height: 1 + c.below(8), PerceptionLink: c.below(3),
			Threshold: c.mostlyBelow(40), Leak: c.mostlyBelow(90), Gain: 255 - c.mostlyBelow(60),
			StateRule: c.rule(), WinnerTakesAll: c.oneIn(3), WholeOutput: c.oneIn(2),
		}
		if c.oneIn(10) {
			l.Width, l.Height = 32-c.below(16), 32-c.below(16)
		}
		if c.oneIn(100) {
			l.Width, l.Height = 63, 63
		}
		if c.oneIn(3) {
			l.Rest, l.Order = c.below(256), c.below(3)
		}
		if c.oneIn(2) {
			l.StateRule = genome.Rule{
				genome.OpExcite, genome.OpMinus, genome.OpInhibit,
				genome.OpPlus, genome.OpType0 + genome.Op(c.IntN(4)), genome.OpPlus, genome.OpState,
			}
		}
		l.Classes = [2]genome.DendriteClass{c.class(l.Cells()), c.class(l.Cells())}
		lobes[i] = l
	}
	return lobes
}

func (c chance) class(cells int) genome.DendriteClass {
	d := genome.DendriteClass{
		SourceLobe: c.below(2) * c.below(12), Spread: c.below(4), Fanout: c.below(9), Migration: c.below(3),
		SusceptibilityRelax: c.mostlyBelow(90), STWRelax: c.mostlyBelow(90),
		LTWPeriod: c.mostlyBelow(5), GainPeriod: c.mostlyBelow(5), LossPeriod: c.mostlyBelow(5),
		GainRule: c.rule(), LossRule: c.rule(), SusceptibilityRule: c.rule(), ReinforcementRule: c.rule(),
		Cumulative: c.oneIn(2), WeakeningRule: c.rule(), ForgetPeriod: c.below(3),
	}
	d.MinCount, d.MaxCount = c.span(4)
	if c.oneIn(4) {
		d.MinCount, d.MaxCount = c.span(min(256, 3+1000/cells))
	}
	d.MinLTW, d.MaxLTW = c.span(256)
	d.MinStrength, d.MaxStrength = c.span(2 + int(c.mostlyBelow(6))/2)
	if c.oneIn(3) {
		d.SusceptibilityRule, d.ReinforcementRule = genome.Rule{genome.OpInput}, genome.Rule{genome.OpChem0}
	}
	if c.oneIn(6) {
		d.SusceptibilityRule = genome.Rule{}
	}
	return d
}

func (c chance) links() []genome.Link {
	cell := func() genome.Cell { return genome.Cell{Lobe: c.below(14), Index: uint16(c.IntN(1 + c.IntN(5000)))} }
	links := make([]genome.Link, c.IntN(60))
	for i := range links {
		links[i] = genome.Link{
			From: cell(), To: cell(), Gate: cell(), Weight: genome.Weight(128 + c.mostlyBelow(256)),
			Shape: genome.Shape(c.IntN(genome.ShapeCount)), Gating: genome.Gating(c.IntN(3)),
		}
		if i > 0 && c.oneIn(2) {
			links[i].To = links[i-1].To
		}
	}
	return links
}
