package lab

import (
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

// stimulus follows an event's doses through the reactions to the chemical that they should become, and on to the brain.
func (t *tracer) stimulus(event uint8, wanted genome.Chemical) Diagnosis {
	name := names.Events.Name(int(event))
	on, off := find(t, func(s *genome.Stimulus) bool { return s.Event == event })
	if len(on) == 0 {
		return missing("answers "+name, off)
	}
	path := on[len(on)-1:]
	var made []genome.Dose
	for _, dose := range t.genome.Gene(path[0]).Value().(*genome.Stimulus).Doses {
		if dose.Amount > 0 {
			made = append(made, dose)
		}
	}
	for i := 0; i < len(made) && !holds(made, wanted); i++ {
		reactions, _ := find(t, func(r *genome.Reaction) bool { return made[i].Chemical != 0 && holds(r.Reactants[:], made[i].Chemical) })
		for _, place := range reactions {
			if !slices.Contains(path, place) {
				path, made = append(path, place), append(made, t.genome.Gene(place).Value().(*genome.Reaction).Products[:]...)
			}
		}
	}
	if !holds(made, wanted) {
		return Diagnosis{"what " + name + " releases never becomes " + names.Chemical(wanted), path}
	}
	d := t.intoBrain(wanted)
	d.Genes = slices.Concat(path, d.Genes)
	return d
}

// intoBrain looks at the receptors that carry a chemical to the brain, and at their lobes.
func (t *tracer) intoBrain(c genome.Chemical) Diagnosis {
	on, off := find(t, func(r *genome.Receptor) bool { return r.Chemical == c && r.Locus.Organ == genome.BrainOrgan })
	if len(on) == 0 {
		return missing("carries "+names.Chemical(c)+" to the brain", off)
	}
	plan := t.genome.BrainLayout(t.sex)
	for _, place := range on {
		lobe := plan.Gene(int(t.genome.Gene(place).Value().(*genome.Receptor).Locus.Tissue) % plan.Lobes())
		if !slices.Contains(on, lobe) {
			on = append(on, lobe)
		}
	}
	return Diagnosis{"too little " + names.Chemical(c) + " reaches the brain, or the lobes make no use of it", on}
}

func (t *tracer) learning() (sign string, cause Diagnosis, failed bool) {
	var ineffective []genome.Chemical
	for _, c := range [...]genome.Chemical{genome.Reward, genome.Punishment} {
		if !reinforces(t.young, c) {
			ineffective = append(ineffective, c)
		}
	}
	var decision []int
	if plan := t.genome.BrainLayout(t.sex); plan.Lobes() > genome.DecisionLobe {
		decision = []int{plan.Gene(genome.DecisionLobe)}
	}
	switch len(ineffective) {
	case 0:
		return "what it learns never reaches a decision", Diagnosis{"the decision lobe takes no notice of its dendrites", decision}, !learningReachesDecisions(t.young)
	case 1:
		sign = names.Chemical(ineffective[0]) + " changes no weight in its brain"
	default:
		sign = "neither reward nor punishment changes any weight in its brain"
	}
	return sign, t.intoBrain(ineffective[0]), true
}
