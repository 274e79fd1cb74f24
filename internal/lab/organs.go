package lab

import (
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

// The failing organs, which are looked for only to explain another fault.
const (
	LostLobe     Fault = "lost a lobe"
	CannotDigest Fault = "cannot digest"
	Sterile      Fault = "sterile"
	NeverAges    Fault = "never ages"
	CannotLearn  Fault = "cannot learn"
	CannotMove   Fault = "has no vigour"
	CannotGrow   Fault = "cannot grow"
	Helpless     Fault = "helpless"
)

// failingOrgans raises a creature of each sex on scripted senses, and probes it.
func failingOrgans(g *genome.Genome) []Defect {
	defects, female := examine(g, genome.Male), examine(g, genome.Female)
	for _, d := range female {
		if i := slices.IndexFunc(defects, func(m Defect) bool { return m.Fault == d.Fault && m.Words == d.Words }); i >= 0 {
			defects[i].Sex = 0
		} else {
			defects = append(defects, d)
		}
	}
	return defects
}

func examine(g *genome.Genome, sex genome.Sex) (defects []Defect) {
	l := raise(g, sex)
	t := &tracer{life: l}
	report := func(fault Fault, sign string, cause Diagnosis) {
		defects = append(defects, Defect{Fault: fault, Sex: sex, Sign: sign, Diagnosis: cause})
	}

	if sign, cause, lost := t.lostLobe(); lost {
		report(LostLobe, sign, cause)
	}
	if l.nearlyShut(l.digestion) {
		report(CannotDigest, "its gut passes on almost none of its food", t.body(genome.SavannahTissue, genome.DigestionSite))
	} else if !digestsStarch(l.young) {
		report(CannotDigest, "starch gives it no glucose or glycogen", t.starch())
	}
	if l.nearlyShut(l.vigour) {
		report(CannotMove, "its muscles almost never have the energy to work", t.body(genome.SavannahTissue, genome.VigourSite))
	}
	if l.nearlyShut(l.growth) {
		report(CannotGrow, "it hardly grows on a full belly", t.body(genome.SavannahTissue, genome.GrowthSite))
	}
	if sign, cause, failed := t.learning(); failed {
		report(CannotLearn, sign, cause)
	}

	stage := names.Stage(l.stage)
	switch {
	case l.died && (l.stage < genome.Adult || l.stage == genome.Adult && !l.fertile):
		return defects // too soon to judge the rest
	case !l.died && l.stage < genome.Old:
		report(NeverAges, "after ten days it is still at the "+stage+" stage", t.body(genome.SomaticTissue, uint8(l.stage)))
	}
	switch {
	case !l.fertile && l.stage < genome.Youth:
		report(Sterile, "it never matures", t.body(genome.SomaticTissue, uint8(l.stage)))
	case !l.fertile:
		report(Sterile, "it never makes a gamete", t.body(genome.ReproductiveTissue, genome.GameteSite))
	case !l.conceives && sex == genome.Female:
		report(Sterile, "she is never ready to conceive while fertile", t.body(genome.ReproductiveTissue, genome.ConceptionSite))
	}
	if !l.acted && !actsInSavannah(l.young) {
		report(Helpless, "it does nothing but rest and sleep, even out in the savannah", Diagnosis{})
	}
	return defects
}
