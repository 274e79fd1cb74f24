package stud

import (
	"math"

	"savannah/genome"
	"savannah/population"
)

// Trait is one byte of a mutable gene that breeding treats as a quantity.
// Products are wrapped in float64 so that no processor fuses them into a sum.
type Trait struct {
	Gene int // its place in the stock
	Site site

	Value   float64 // the stock's, to a fraction of a step
	Average float64 // over recent generations, which evens out the drift
	Scale   float64 // of its mutations, against the usual size
}

// site says which byte of a gene is meant.
type site uint8

const (
	linkWeight site = iota
	emitterThreshold
	emitterGain
	emitterPeriod
)

// traitsOf lists the traits of a genome's mutable genes that a male expresses.
// Where lifespan is the fitness, clocks are among them, since one times old age.
func (s *Stud) traitsOf(genes []genome.Gene) (traits []Trait) {
	for i, gene := range genes {
		h := gene.Header()
		if h.Flags&genome.Mutable == 0 || !h.In(genome.Male) {
			continue
		}
		add := func(site site, value float64) { traits = append(traits, Trait{i, site, value, value, 1}) }
		switch v := gene.Value().(type) {
		case *genome.Link:
			add(linkWeight, float64(v.Weight))
		case *genome.Emitter:
			// A digital emitter is a switch or a clock, not a matter of degree.
			if !v.Digital {
				add(emitterThreshold, float64(v.Threshold))
				add(emitterGain, float64(v.Gain))
			} else if v.Period > 1 && s.fitness() == population.Lifespan {
				add(emitterPeriod, float64(v.Period))
			}
		}
	}
	return traits
}

// step is the size of the trait's mutations. A silent link needs a big one to
// be felt, because weights follow a square law.
func (t *Trait) step() float64 {
	size := math.Abs(t.Value)
	usual := max(11-size/2, 4+size/24)
	switch t.Site {
	case emitterThreshold:
		usual = 6
	case emitterGain, emitterPeriod:
		usual = size / 8
	}
	return float64(usual * t.Scale)
}

func (t *Trait) clamp(value float64) float64 {
	switch t.Site {
	case linkWeight:
		return min(max(value, -math.MaxInt8), math.MaxInt8)
	case emitterPeriod:
		value = max(value, 2) // or it would stop being a clock, and a trait
	}
	return min(max(value, 0), math.MaxUint8)
}

// write sets the trait's byte in a list of genes, unless that would spell a gene mark.
func (t *Trait) write(genes []genome.Gene, value float64) {
	whole := math.Round(t.clamp(value))
	v := genes[t.Gene].Value()
	switch t.Site {
	case linkWeight:
		v.(*genome.Link).Weight = genome.Weight(whole)
	case emitterThreshold:
		v.(*genome.Emitter).Threshold = uint8(whole)
	case emitterGain:
		v.(*genome.Emitter).Gain = uint8(whole)
	case emitterPeriod:
		v.(*genome.Emitter).Period = uint8(whole)
	}
	if gene := genes[t.Gene].WithValue(v); !gene.SpellsMark() {
		genes[t.Gene] = gene
	}
}

// genomeWith is the stock with each trait set to the value given for it.
func (s *Stud) genomeWith(value func(i int, t *Trait) float64) (*genome.Genome, error) {
	genes := s.Stock.Genes()
	for i := range s.Traits {
		t := &s.Traits[i]
		if wanted := value(i, t); math.Round(wanted) != t.read(genes) {
			t.write(genes, wanted)
		}
	}
	return s.Stock.With(genes)
}

func (t *Trait) read(genes []genome.Gene) float64 {
	switch v := genes[t.Gene].Value().(type) {
	case *genome.Link:
		return float64(v.Weight)
	case *genome.Emitter:
		return float64([...]uint8{emitterThreshold: v.Threshold, emitterGain: v.Gain, emitterPeriod: v.Period}[t.Site])
	}
	return 0
}
