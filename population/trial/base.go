package trial

import (
	"math"

	"savannah/genome"
	"savannah/population"
)

// traitsOf lists the traits of a genome's mutable genes that a male expresses.
// Where lifespan is the fitness, clocks are among them, since one times old age.
func (b *Breeder) traitsOf(genes []genome.Gene) (traits []Trait) {
	for i, gene := range genes {
		h := gene.Header()
		if h.Flags&genome.Mutable == 0 || !h.In(genome.Male) {
			continue
		}
		add := func(site site, value float64) {
			traits = append(traits, Trait{Gene: i, Site: site, Value: value, Average: value, Scale: 1})
		}
		bred := h.Generation > 0 && h.Flags&genome.Deletable != 0
		switch v := gene.Value().(type) {
		case *genome.Link:
			add(linkWeight, float64(v.Weight))
			traits[len(traits)-1].Bred = bred
		case *genome.Tract:
			add(tractLearningRate, float64(v.LearningRate))
			traits[len(traits)-1].Bred, traits[len(traits)-1].LeastFelt = bred, leastFeltRate
			for site := tractOvershadowing; site <= tractForget && !bred; site++ {
				add(site, float64(*tractByte(v, site)))
			}
		case *genome.Emitter:
			// A digital emitter is a switch or a clock, not a matter of degree.
			if !v.Digital {
				add(emitterThreshold, float64(v.Threshold))
				add(emitterGain, float64(v.Gain))
			} else if v.Period > 1 && b.fitness() == population.Lifespan {
				add(emitterPeriod, float64(v.Period))
			}
		}
	}
	return traits
}

// write sets the trait's byte in a list of genes, unless that would spell a gene mark.
func (t *Trait) write(genes []genome.Gene, value float64) {
	whole := math.Round(value)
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
	default:
		*tractByte(v.(*genome.Tract), t.Site) = uint8(whole)
	}
	if gene := genes[t.Gene].WithValue(v); !gene.SpellsMark() {
		genes[t.Gene] = gene
	}
}

// genomeWith is the base with each trait set to the value given for it.
func (b *Breeder) genomeWith(values []float64) (*genome.Genome, error) {
	genes := b.Base.Genes()
	for i := range b.Traits {
		t := &b.Traits[i]
		if wanted := values[i]; math.Round(wanted) != t.read(genes) {
			t.write(genes, wanted)
		}
	}
	return b.Base.With(genes)
}

func (t *Trait) read(genes []genome.Gene) float64 {
	switch v := genes[t.Gene].Value().(type) {
	case *genome.Link:
		return float64(v.Weight)
	case *genome.Emitter:
		return float64([...]uint8{emitterThreshold: v.Threshold, emitterGain: v.Gain, emitterPeriod: v.Period}[t.Site])
	case *genome.Tract:
		return float64(*tractByte(v, t.Site))
	}
	return 0
}
