package brain_test

import (
	"fmt"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
	"pgregory.net/rapid"

	"savannah/brain"
	"savannah/genome"
)

// pair is a brain and its oracle, which are treated alike.
type pair struct {
	*brain.Brain
	naive *oracle
	genes []genome.Lobe
}

func newPair(genes []genome.Lobe, seed uint64) *pair {
	b := brain.New(genes, seed)
	return &pair{b, newOracle(genes, b.State()), genes}
}

func (p *pair) wire(links []genome.Link) {
	p.Wire(links)
	p.naive.links = append(p.naive.links, links...)
}

// stir does what a body and its chemistry may do between ticks.
func (p *pair) stir(c chance) {
	for i, naive := range p.naive.lobes {
		l := p.Lobe(i)
		for range c.IntN(1+l.Cells()>>c.IntN(6)) * c.IntN(2) {
			cell, value := c.IntN(l.Cells()), c.mostlyBelow(256)
			if c.oneIn(8) {
				l.Output()[cell], naive.cells[cell].output = value, value
			} else {
				l.State()[cell], naive.cells[cell].state = value, value
			}
		}
		if c.oneIn(8) {
			l.Clear()
			for cell := range naive.cells {
				naive.cells[cell].state, naive.cells[cell].output = 0, 0
			}
		}
		if c.oneIn(8) {
			naive.barred = c.Uint64()
			l.Bar(naive.barred)
		}
		for _, site := range []uint8{c.below(80), brain.ChemicalSite + c.below(4)} {
			if locus := p.ReceptorLocus(uint8(i+p.Lobes()), site); locus != nil {
				*locus = c.below(2) * c.mostlyBelow(128)
				*naive.receptorLoci()[site] = *locus
			}
		}
	}
}

// upset now and then does one of the rarer things in a brain's life.
func (p *pair) upset(t rapid.TB, c chance) {
	switch c.IntN(50) {
	case 0:
		p.Reset()
		p.naive.reset()
	case 1:
		p.Consolidate()
		p.naive.consolidate()
	case 2, 3:
		p.naive.frozen = c.oneIn(3)
		p.SetLearning(!p.naive.frozen)
	case 4:
		p.wire(c.links())
	case 5, 6:
		// Whatever then happens to the original must not reach the clone.
		original := p.Brain
		p.Brain = original.Clone()
		original.Wire(c.links())
		original.Tick()
		original.Reset()
	case 7, 8:
		p.reload(t, c.Uint64())
	case 9, 10, 11, 12, 13:
		tissue := c.below(256)
		p.EmitterLocus(tissue, c.below(brain.OutputSite))
		p.naive.lobe(tissue).reportsRead = true
	}
}

// reload saves the brain and restores it onto one grown from another seed.
func (p *pair) reload(t rapid.TB, seed uint64) {
	saved, err := msgpack.Marshal(p.State())
	if err != nil {
		t.Fatal(err)
	}
	var state brain.State
	if err := msgpack.Unmarshal(saved, &state); err != nil {
		t.Fatal(err)
	}
	p.Brain = brain.New(p.genes, seed)
	p.Wire(p.naive.links)
	for i, l := range p.naive.lobes {
		if l.reportsRead {
			p.EmitterLocus(uint8(i), brain.ActiveShareSite)
		}
	}
	if err := p.Restore(state); err != nil {
		t.Fatal(err)
	}
}

func (p *pair) tickAndCompare(t rapid.TB) {
	p.Tick()
	p.naive.step()
	got, want := p.State(), p.naive.state()
	// Hexadecimal is quick to make, and reads nil and empty alike.
	if got, want := fmt.Sprintf("%x", got.Lobes), fmt.Sprintf("%x", want.Lobes); got != want {
		t.Fatalf("tick %d: lobes\n got %s\nwant %s", p.naive.tick, got, want)
	}
	if got, want := fmt.Sprintf("%x%x", got.Classes, got.Random), fmt.Sprintf("%x%x", want.Classes, want.Random); got != want {
		t.Fatalf("tick %d: dendrites\n got %s\nwant %s", p.naive.tick, got, want)
	}
}

func TestRandomBrainsEqualTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newChance(t)
		p := newPair(c.lobes(), c.Uint64())
		p.wire(c.links())
		for range 50 {
			p.stir(c)
			p.upset(t, c)
			p.tickAndCompare(t)
		}
	})
}

// Rules are drawn whole by rapid here, so that a failure shrinks to a short one.
func TestRandomRulesEqualTheOracle(t *testing.T) {
	rules := rapid.Custom(func(t *rapid.T) (rule genome.Rule) {
		for i, op := range rapid.SliceOfN(rapid.IntRange(0, genome.OpCount-1), 0, len(rule)).Draw(t, "ops") {
			rule[i] = genome.Op(genome.OpCount - 1 - op)
		}
		return rule
	})
	rapid.Check(t, func(t *rapid.T) {
		c := newChance(t)
		genes := inputLobes()
		for range 8 {
			l := genome.Lobe{Width: 1 + c.below(40), Height: 1, Threshold: 9, Gain: 200, Leak: 30, StateRule: rules.Draw(t, "state")}
			for kind := range l.Classes {
				l.Classes[kind] = genome.DendriteClass{
					SourceLobe: 1, MinCount: 1, MaxCount: 3, MaxLTW: 255, MinStrength: 1, MaxStrength: 40,
					SusceptibilityRelax: 40, STWRelax: 50, GainPeriod: 2, LossPeriod: 1, Cumulative: kind == 1,
					SusceptibilityRule: rules.Draw(t, "susceptibility"), ReinforcementRule: rules.Draw(t, "reinforcement"),
					WeakeningRule: rules.Draw(t, "weakening"), GainRule: rules.Draw(t, "gain"), LossRule: rules.Draw(t, "loss"),
				}
			}
			genes = append(genes, l)
		}
		p := newPair(genes, c.Uint64())
		p.wire(c.links())
		for range 8 {
			p.stir(c)
			p.tickAndCompare(t)
		}
	})
}

func TestListingsAccountForEveryDendrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newChance(t)
		p := newPair(c.lobes(), c.Uint64())
		p.wire(c.links())
		for range 3 {
			p.stir(c)
			p.tickAndCompare(t)
		}
		listed := 0
		for i, l := range p.naive.lobes {
			linked := p.naive.linkTotals(l)
			for index := range l.cells {
				cell := genome.Cell{Lobe: uint8(i), Index: uint16(index)}
				dendrites, links := p.DendritesOf(cell), p.LinksOf(cell)
				listed += len(dendrites) + len(links)
				var sums [2]int
				for _, d := range dendrites {
					sums[d.Class] += int(d.Contribution)
				}
				values := p.naive.cellValues(l, &l.cells[index], 0)
				for kind, sum := range sums {
					if got, want := clamp(sum)*int(l.Gain)/256, values[int(genome.OpType0)+kind]; got != want {
						t.Fatalf("%v: class %d contributes %d, want %d", cell, kind, got, want)
					}
				}
				total := 0.0
				for _, link := range links {
					total += link.Contribution
					if output := p.Lobe(int(link.Source.Lobe)).Output()[link.Source.Index]; output != link.Input {
						t.Fatalf("%v: %+v, but its source gives %d", cell, link, output)
					}
				}
				if want := float64(linked[index]) / (1 << genome.WeightShift); i >= genome.DecisionLobe && total != want {
					t.Fatalf("%v: links contribute %v, want %v", cell, total, want)
				}
			}
		}
		if listed != p.Dendrites() {
			t.Fatalf("listed %d dendrites of %d", listed, p.Dendrites())
		}
	})
}

// inputLobes returns the six lobes that run no rules, with eight cells each.
func inputLobes() []genome.Lobe {
	lobes := make([]genome.Lobe, genome.DecisionLobe)
	for i := range lobes {
		lobes[i] = genome.Lobe{Width: 8, Height: 1}
	}
	return lobes
}
