package lab

import (
	"errors"
	"slices"
	"sync"

	"savannah/genome"
	"savannah/genome/explain"
)

// Fault is something that can be wrong with a creature.
type Fault string

// The faults that show in a garden or in a lesson. These alone decide whether a genome is healthy.
const (
	DoesNotEat     Fault = "does not eat"
	DoesNotDrink   Fault = "does not drink"
	DiesYoung      Fault = "dies young"
	NeverDiesOfAge Fault = "never dies of age"
	LeavesNoYoung  Fault = "leaves no young"
	DiesInClass    Fault = "dies in class"
	IgnoresPets    Fault = "pets do not encourage it"
	PetsPunish     Fault = "pets punish it"
	IgnoresSlaps   Fault = "slaps do not deter it"
	SlapsReward    Fault = "slaps reward it"
)

// Defect is a fault that Check found.
type Defect struct {
	Fault Fault
	Sex   genome.Sex // 0 if it is the same in both
	Sign  string     // what was seen
	Diagnosis
	// Causes are the changes from a relative that brought it on, if that is known.
	Causes []explain.Change
}

// Diagnosis is what a defect was traced to.
type Diagnosis struct {
	Words string
	Genes []int // the places of the genes to look at; none if one is missing
}

// ordeal finds the defects that one kind of living shows.
type ordeal func(*genome.Genome) ([]Defect, error)

// Check lets a genome live in a garden and take some lessons, and lists what went wrong,
// followed by any failing organs that may explain it. Given a relative, it finds which
// of their differences are to blame.
func Check(g, relative *genome.Genome) ([]Defect, error) {
	ordeals := [...]ordeal{gardenDefects, lessonDefects}
	var found [len(ordeals)][]Defect
	var errs [len(ordeals)]error
	var running sync.WaitGroup
	for i, undergo := range ordeals {
		running.Go(func() {
			if found[i], errs[i] = undergo(g); relative != nil && found[i] != nil {
				blame(found[i], undergo, relative, g)
			}
		})
	}
	running.Wait()
	defects := slices.Concat(found[:]...)
	// One that cannot live in the garden has said all by that.
	if slices.ContainsFunc(defects, func(d Defect) bool { return d.Fault == DiesYoung }) {
		defects = slices.DeleteFunc(defects, func(d Defect) bool { return d.Fault == DiesInClass })
	}
	if err := errors.Join(errs[:]...); err != nil || len(defects) == 0 {
		return nil, err
	}
	return append(defects, failingOrgans(g)...), nil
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
