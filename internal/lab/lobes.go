package lab

import (
	"fmt"

	"savannah/genome"
	"savannah/genome/names"
)

// usualCells is the size of each of the game's lobes in the genomes that it came with.
var usualCells = [...]int{112, 16, 40, 16, 40, 32, 16, 40, 640}

// lostLobe looks for signs that a lobe is missing, which renumbers those after it.
func (t *tracer) lostLobe() (sign string, cause Diagnosis, lost bool) {
	plan := t.genome.BrainLayout(t.sex)
	needed := len(usualCells)
	var silent []int
	for place, gene := range t.genome.Genes() {
		switch h := gene.Header(); {
		case h.Kind.IsLobe() && h.Generation == 0 && h.In(t.sex) && h.Stage != genome.Baby:
			silent = append(silent, place)
		case h.Kind == genome.KindBinding && h.In(t.sex) && h.Stage < genome.Dead:
			needed = max(needed, int(gene.Value().(*genome.Binding).First.Lobe)+1)
		}
	}
	if plan.Lobes() >= needed {
		return "", Diagnosis{}, false
	}
	sign = fmt.Sprintf("it has %d lobes and needs %d, so those after the gap have the wrong jobs", plan.Lobes(), needed)
	if len(silent) > 0 {
		return sign, Diagnosis{"a lobe grows only if its gene switches on at hatching", silent}, true
	}
	cause.Words = "a lobe gene is missing"
	if !t.genome.Savannah() {
		cause.Words += ", by the lobes' sizes the " + names.FixedLobes.Name(t.firstOddLobe(&plan)) + " lobe's"
	}
	return sign, cause, true
}

func (t *tracer) firstOddLobe(plan *genome.BrainLayout) (place int) {
	for place < plan.Lobes() && t.genome.Gene(plan.Gene(place)).Value().(*genome.Lobe).Cells() == usualCells[place] {
		place++
	}
	return place
}
