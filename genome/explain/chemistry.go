package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// nonEmptyDoses writes the doses that are of something, or "" if none is.
func nonEmptyDoses(doses []genome.Dose) string {
	doses = slices.DeleteFunc(slices.Clone(doses), empty)
	if len(doses) == 0 {
		return ""
	}
	return names.Doses(doses, genome.Dose{})
}

func speedWords(r genome.Rate) string {
	switch halfLife := names.HalfLife(r); halfLife {
	case names.HalfLife(0):
		return "at once"
	case names.HalfLife(255):
		return "in theory only"
	default:
		return "with a half-life of " + halfLife
	}
}

func reactionSentence(r *genome.Reaction) sentence {
	from, to := nonEmptyDoses(r.Reactants[:]), nonEmptyDoses(r.Products[:])
	switch {
	case from == "":
		return sentence{"nothing", "turns into " + cmp.Or(to, "nothing") + ", " + speedWords(r.Rate)}
	case to == "":
		return sentence{from, "vanishes, " + speedWords(r.Rate)}
	}
	return sentence{from, "turns into " + to + ", " + speedWords(r.Rate)}
}

func above(threshold uint8) string {
	if threshold == 0 {
		return ""
	}
	return fmt.Sprintf(" above %d", threshold)
}

func receptorSentence(brain *names.Brain, r *genome.Receptor) sentence {
	verb, amount := "raises", fmt.Sprintf("with gain %d", r.Gain)
	if r.Subtract {
		verb = "lowers"
	}
	if r.Digital {
		amount = fmt.Sprintf("by %d", r.Gain)
	}
	return sentence{
		names.Chemical(r.Chemical) + above(r.Threshold),
		fmt.Sprintf("%s %s from %d %s", verb, brain.Locus(names.ReceptorLoci, r.Locus), r.Nominal, amount),
	}
}

func emitterSentence(brain *names.Brain, e *genome.Emitter) sentence {
	subject := brain.Locus(names.EmitterLoci, e.Locus)
	if e.Invert {
		subject = "lack of " + subject
	}
	predicate := fmt.Sprintf("makes %s with gain %d", names.Chemical(e.Chemical), e.Gain)
	if e.Digital {
		predicate = fmt.Sprintf("makes %d %s", e.Gain, names.Chemical(e.Chemical))
	}
	if e.Period > 1 {
		predicate += fmt.Sprintf(" every %d ticks", e.Period)
	}
	if e.Clear {
		predicate += ", and is cleared"
	}
	return sentence{subject + above(e.Threshold), predicate}
}

func stimulusSentence(brain *names.Brain, s *genome.Stimulus) sentence {
	var effects []string
	if doses := nonEmptyDoses(s.Doses[:]); doses != "" {
		effects = append(effects, "gives "+doses)
	}
	if s.Significance > 0 {
		effects = append(effects, fmt.Sprintf("draws attention by %d", s.Significance))
	}
	if s.Intensity > 0 && int(s.SenseCell) < brain.Meanings().GeneralSenses {
		effects = append(effects, fmt.Sprintf("is felt as %s at %d", names.GeneralSenses.Name(int(s.SenseCell)), s.Intensity))
	}
	predicate := cmp.Or(strings.Join(effects, ", "), "does nothing")
	if s.ScaledBySize {
		predicate += ", in proportion"
	}
	if s.FeltAsleep {
		predicate += ", even in sleep"
	}
	return sentence{"the event " + names.Events.Name(int(s.Event)), predicate}
}
