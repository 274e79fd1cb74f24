package lab

import (
	"fmt"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

// Fault is something that can be wrong with a creature.
type Fault string

// The faults.
const (
	LostLobe     Fault = "lost a lobe"
	CannotDigest Fault = "cannot digest"
	Sterile      Fault = "sterile"
	NeverAges    Fault = "never ages"
	CannotLearn  Fault = "cannot learn"
	DiesYoung    Fault = "dies young"
	CannotMove   Fault = "has no vigour"
	CannotGrow   Fault = "cannot grow"
	Helpless     Fault = "helpless"
)

// Defect is a fault that Check found.
type Defect struct {
	Fault Fault
	Sex   genome.Sex // 0 if it is the same in both
	Sign  string     // what was seen
	Diagnosis
}

// Diagnosis is what a defect was traced to.
type Diagnosis struct {
	Words string
	Genes []int // the places of the genes to look at; none if one is missing
}

// Check raises a creature of each sex and lists what is wrong with them.
func Check(g *genome.Genome) []Defect {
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

// NoWorse reports whether a child has only faults that a parent has in the same sex.
func NoWorse(child, parents []Defect) bool {
	inherited := func(fault Fault, sex genome.Sex) bool {
		return slices.ContainsFunc(parents, func(p Defect) bool { return p.Fault == fault && (p.Sex == 0 || p.Sex == sex) })
	}
	return !slices.ContainsFunc(child, func(d Defect) bool {
		return d.Sex != genome.Female && !inherited(d.Fault, genome.Male) || d.Sex != genome.Male && !inherited(d.Fault, genome.Female)
	})
}

func examine(g *genome.Genome, sex genome.Sex) (defects []Defect) {
	l := raise(g, sex)
	t := &tracer{life: l}
	report := func(fault Fault, sign string, cause Diagnosis) {
		defects = append(defects, Defect{fault, sex, sign, cause})
	}
	gate := func(tissue, site uint8) Diagnosis {
		return t.locus(genome.Locus{Organ: genome.BodyOrgan, Tissue: tissue, Site: site})
	}

	if sign, cause, lost := t.lostLobe(); lost {
		report(LostLobe, sign, cause)
	}
	if l.nearlyShut(l.digestion) {
		report(CannotDigest, "its gut passes on almost none of its food", gate(genome.SavannahTissue, genome.DigestionSite))
	} else if !digestsStarch(l.young) {
		report(CannotDigest, "starch gives it no glucose or glycogen", t.starch())
	}
	if l.nearlyShut(l.vigour) {
		report(CannotMove, "its muscles almost never have the energy to work", gate(genome.SavannahTissue, genome.VigourSite))
	}
	if l.nearlyShut(l.growth) {
		report(CannotGrow, "it hardly grows on a full belly", gate(genome.SavannahTissue, genome.GrowthSite))
	}
	if sign, cause, failed := t.learning(); failed {
		report(CannotLearn, sign, cause)
	}

	stage := names.Stage(l.stage)
	switch {
	case l.died && (l.stage < genome.Adult || l.stage == genome.Adult && !l.fertile):
		report(DiesYoung, fmt.Sprintf("though well cared for, it dies at step %d, at the %s stage", l.steps, stage),
			gate(genome.ImmuneTissue, 0))
		return defects // too soon to judge the rest
	case !l.died && l.stage < genome.Old:
		report(NeverAges, "after ten days it is still at the "+stage+" stage", gate(genome.SomaticTissue, uint8(l.stage)))
	}
	switch {
	case !l.fertile && l.stage < genome.Youth:
		report(Sterile, "it never matures", gate(genome.SomaticTissue, uint8(l.stage)))
	case !l.fertile:
		report(Sterile, "it never makes a gamete", gate(genome.ReproductiveTissue, genome.GameteSite))
	case !l.conceives && sex == genome.Female:
		report(Sterile, "she is never ready to conceive while fertile", gate(genome.ReproductiveTissue, genome.ConceptionSite))
	}
	if !l.acted && !actsInSavannah(l.young) {
		report(Helpless, "it does nothing but rest and sleep, even out in the savannah", Diagnosis{})
	}
	return defects
}
