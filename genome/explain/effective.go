package explain

import (
	"savannah/genome"
	"savannah/genome/names"
	"savannah/genome/text"
)

// settings is a gene's fields without the detail that has no effect: the low
// bits of a rate, the steps after a rule's end, and doses of nothing.
func settings(brain *names.Brain, gene genome.Gene) []text.Field {
	value := gene.Value()
	switch v := value.(type) {
	case *genome.Lobe:
		plainRates(&v.Leak)
		trimRules(&v.StateRule)
		for i := range v.Classes {
			c := &v.Classes[i]
			plainRates(&c.SusceptibilityRelax, &c.STWRelax)
			trimRules(&c.GainRule, &c.LossRule, &c.SusceptibilityRule, &c.ReinforcementRule, &c.WeakeningRule)
		}
	case *genome.Tract:
		plainRates(&v.SusceptibilityRelax, &v.Forget)
		rules := v.Rules()
		trimRules(rules[:]...)
	case *genome.Reaction:
		plainRates(&v.Rate)
		clearEmpty(v.Reactants[:], genome.Dose{Amount: 1})
		clearEmpty(v.Products[:], genome.Dose{Amount: 1})
	case *genome.HalfLives:
		for i := range v {
			plainRates(&v[i])
		}
	case *genome.Stimulus:
		clearEmpty(v.Doses[:], genome.Dose{})
	}
	return text.Fields(gene.WithValue(value), brain)
}

func plainRates[R ~uint8](rates ...*R) {
	for _, r := range rates {
		*r = R(names.PlainRate(genome.Rate(*r)))
	}
}

func trimRules(rules ...*genome.Rule) {
	for _, r := range rules {
		for i := 0; i < len(r); i++ {
			switch r[i] {
			case genome.OpEnd:
				clear(r[i:])
			case genome.OpPlus, genome.OpMinus, genome.OpTimes:
				i++ // its operand ends nothing
			}
		}
	}
}

func empty(d genome.Dose) bool { return d.Chemical == 0 || d.Amount == 0 }

func clearEmpty(doses []genome.Dose, blank genome.Dose) {
	for i, d := range doses {
		if empty(d) {
			doses[i] = blank
		}
	}
}
