package biochem_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"savannah/biochem"
	"savannah/genome"
)

// oracle is a naive chemistry, in plain integers, that skips nothing.
type oracle struct {
	genome.Expression
	levels [256]uint8
	body   body
	tick   uint32
}

func put[Gene any](list []Gene, gene Gene, replaces func(Gene) bool) []Gene {
	if i := slices.IndexFunc(list, replaces); i >= 0 {
		list[i] = gene
	} else if len(list) < 128 {
		list = append(list, gene)
	}
	return list
}

func (o *oracle) express(e *genome.Expression) {
	for _, gene := range e.Receptors {
		o.Receptors = put(o.Receptors, gene, func(old genome.Receptor) bool { return old.Locus == gene.Locus })
	}
	for _, gene := range e.Emitters {
		o.Emitters = put(o.Emitters, gene, func(old genome.Emitter) bool { return old.Locus == gene.Locus && old.Chemical == gene.Chemical })
	}
	for _, gene := range e.Reactions {
		o.Reactions = put(o.Reactions, gene, func(genome.Reaction) bool { return false })
	}
	if len(e.HalfLives) > 0 {
		o.HalfLives = e.HalfLives[len(e.HalfLives)-1:]
	}
	for _, gene := range e.Concentrations {
		o.add(gene.Chemical, int(gene.Amount)-int(o.levels[gene.Chemical]))
	}
}

// left is what one step of a rate leaves of a value.
func left(value uint8, rate genome.Rate) uint8 { return uint8(int(value) * int(rate.Keep()) / 65536) }

func clamp(n int) uint8 { return uint8(min(max(n, 0), 255)) }

func (o *oracle) add(chemical genome.Chemical, amount int) {
	if chemical != 0 {
		o.levels[chemical] = clamp(int(o.levels[chemical]) + amount)
	}
}

func signal(value, threshold, gain uint8, digital bool) int {
	switch {
	case value <= threshold:
		return 0
	case digital:
		return int(gain)
	}
	return int(value-threshold) * int(gain) / 256
}

func (o *oracle) locus(locus genome.Locus) *uint8 {
	if live := o.body.ReceptorLocus(locus); live != nil {
		return live
	}
	return new(uint8)
}

func (o *oracle) step() {
	o.tick++
	for _, e := range o.Emitters {
		value := *o.locus(e.Locus)
		if e.Invert {
			value = 255 - value
		}
		if o.tick%uint32(e.Period) == 0 && value > e.Threshold {
			o.add(e.Chemical, signal(value, e.Threshold, e.Gain, e.Digital))
			if e.Clear {
				*o.locus(e.Locus) = 0
			}
		}
	}
	for _, r := range o.Receptors {
		change := signal(o.levels[r.Chemical], r.Threshold, r.Gain, r.Digital)
		if r.Subtract {
			change = -change
		}
		*o.locus(r.Locus) = clamp(int(r.Nominal) + change)
	}
	for _, r := range o.Reactions {
		if r.Rate.Due(o.tick) {
			o.react(r)
		}
	}
	for _, rates := range o.HalfLives {
		for chemical, rate := range rates {
			if rate.Due(o.tick) {
				o.levels[chemical] = left(o.levels[chemical], rate)
			}
		}
	}
}

func (o *oracle) react(r genome.Reaction) {
	supply := uint8(255)
	for _, dose := range r.Reactants {
		if dose.Chemical != 0 {
			supply = min(supply, o.levels[dose.Chemical]/dose.Amount)
		}
	}
	runs := int(supply - left(supply, r.Rate))
	for _, dose := range r.Reactants {
		o.add(dose.Chemical, -runs*int(dose.Amount))
	}
	for _, dose := range r.Products {
		o.add(dose.Chemical, runs*int(dose.Amount))
	}
}

// chance makes random genes that share few enough chemicals and loci to interact.
type chance struct {
	*rand.Rand
	variety int
}

func newChance(seed uint64) chance {
	r := rand.New(rand.NewPCG(seed, 0))
	return chance{r, 256 >> r.IntN(6)}
}

func (c chance) below(n int) uint8         { return uint8(c.IntN(n)) }
func (c chance) flag() bool                { return c.IntN(2) == 0 }
func (c chance) byte() uint8               { return [...]uint8{c.below(256), c.below(100), 0, 255}[c.IntN(4)] }
func (c chance) chemical() genome.Chemical { return genome.Chemical(c.IntN(c.variety) * 37) }
func (c chance) dose() genome.Dose {
	return genome.Dose{Chemical: c.chemical(), Amount: 1 + c.below(2)*c.below(16)}
}

func (c chance) locus() genome.Locus {
	return genome.Locus{Organ: c.below(2), Site: c.below(c.variety)}
}

func (c chance) expression() (e genome.Expression) {
	for range c.IntN(150) >> c.IntN(4) {
		e.Receptors = append(e.Receptors, genome.Receptor{
			Locus: c.locus(), Chemical: c.chemical(), Threshold: c.byte(), Nominal: c.byte(), Gain: c.byte(),
			Subtract: c.flag(), Digital: c.flag(),
		})
		e.Emitters = append(e.Emitters, genome.Emitter{
			Locus: c.locus(), Chemical: c.chemical(), Threshold: c.byte(), Period: max(c.byte()>>c.IntN(8), 1), Gain: c.byte(),
			Clear: c.flag(), Digital: c.flag(), Invert: c.flag(),
		})
		e.Reactions = append(e.Reactions, genome.Reaction{
			Reactants: [2]genome.Dose{c.dose(), c.dose()}, Products: [2]genome.Dose{c.dose(), c.dose()}, Rate: genome.Rate(c.byte()),
		})
		e.Concentrations = append(e.Concentrations, genome.Concentration{Chemical: c.chemical(), Amount: c.byte()})
	}
	e.HalfLives = make([]genome.HalfLives, c.IntN(3))
	for i := range e.HalfLives {
		for chemical := range e.HalfLives[i] {
			e.HalfLives[i][chemical] = genome.Rate(c.byte())
		}
	}
	return e
}

func (b body) clone() body {
	twin := body{}
	for locus, value := range b {
		twin[locus] = new(*value)
	}
	return twin
}

func TestRandomChemistryEqualsTheOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newChance(rapid.Uint64().Draw(t, "seed"))
		loci, chemistry, naive := body{}, biochem.New(), &oracle{body: body{}}
		for step := range 100 {
			switch event := c.IntN(40); {
			case step == 0 || event == 0:
				e := c.expression()
				chemistry.Express(&e, loci)
				naive.express(&e)
			case event == 1: // whatever then happens to the original must not reach the clone
				original, originalLoci := chemistry, loci
				loci = loci.clone()
				chemistry = original.Clone(loci)
				original.Express(new(c.expression()), originalLoci)
				original.Tick()
			case event == 2: // jump to just before the slowest rates step
				state := chemistry.State()
				state.Tick = 1<<c.IntN(32) - 3
				if naive.tick = state.Tick; chemistry.Restore(state) != nil {
					t.Fatal("a chemistry refused its own state")
				}
			}
			dose, locus, value := genome.Dose{Chemical: c.chemical(), Amount: c.byte()}, c.locus(), c.byte()
			chemistry.Add(dose)
			naive.add(dose.Chemical, int(dose.Amount))
			if live := loci.EmitterLocus(locus); live != nil {
				*live, *naive.locus(locus) = value, value
			}

			chemistry.Tick()
			naive.step()
			if chemistry.Levels != naive.levels {
				t.Fatalf("step %d: levels\n got %v\nwant %v", step, chemistry.Levels, naive.levels)
			}
			for locus, got := range loci {
				if want := naive.locus(locus); *got != *want {
					t.Fatalf("step %d: locus %v is %d, want %d", step, locus, *got, *want)
				}
			}
		}
		if !slices.Equal(chemistry.Receptors(), naive.Receptors) || !slices.Equal(chemistry.Emitters(), naive.Emitters) ||
			!slices.Equal(chemistry.Reactions(), naive.Reactions) {
			t.Fatal("the genes in force differ from the oracle's")
		}
	})
}
