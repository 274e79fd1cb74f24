package lab

import (
	"fmt"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// A garden fails if a third of its deaths come early, or if it ends with young enough for under half of its founders.
const (
	earlyShare = 3
	leastYoung = gardenFounders / 2
)

// layingSite is the involuntary action that lays an egg.
const layingSite = 1

// driveAgainst is the drive that should save a creature from each cause of death.
var driveAgainst = map[world.Cause]uint8{
	world.ByStarvation: genome.DriveHunger, world.ByThirst: genome.DriveThirst,
	world.ByCold: genome.DriveCold, world.ByHeat: genome.DriveHot, world.ByDirt: genome.DriveItch,
}

func gardenDefects(g *genome.Genome) (defects []Defect, err error) {
	seen, err := liveInGarden(g)
	if err != nil {
		return nil, err
	}
	t := &tracer{life: seen.female}
	if early := seen.diedEarly(); early > 0 && early*earlyShare >= seen.deaths {
		defects = append(defects, seen.earlyDeath(t))
	} else if g.Savannah() && 2*seen.outlived > seen.deaths { // the game's own norns have no gene to die of age
		sign := fmt.Sprintf("%d of %d that died in a garden lasted until the world wore them out", seen.outlived, seen.deaths)
		defects = append(defects, Defect{Fault: NeverDiesOfAge, Sign: sign, Diagnosis: t.body(genome.SomaticTissue, uint8(t.stage))})
	}
	// Those that die early have had no fair chance to breed.
	if seen.young < leastYoung && (seen.hatched > 0 && defects == nil || 2*seen.diedEarly() < seen.deaths) {
		defects = append(defects, seen.barrenness(t))
	}
	return defects, nil
}

func (seen *garden) earlyDeath(t *tracer) Defect {
	cause := world.Cause(slices.Index(seen.early[:], slices.Max(seen.early[:])))
	d := Defect{Fault: DiesYoung, Sign: fmt.Sprintf("%d of %d deaths in a garden were by %s, at a mean age of %d steps",
		seen.early[cause], seen.deaths, cause, seen.earlyAges[cause]/seen.early[cause])}
	switch drive, driven := driveAgainst[cause]; {
	case driven:
		d.Diagnosis = t.body(genome.DriveTissue, drive)
	case cause == world.ByChemistry && t.stage == genome.Senile:
		d.Diagnosis = t.body(genome.SomaticTissue, uint8(genome.Senile))
	case cause == world.ByChemistry:
		d.Diagnosis = t.body(genome.ImmuneTissue, 0)
	}
	switch cause {
	case world.ByStarvation:
		d.Fault = DoesNotEat
	case world.ByThirst:
		d.Fault = DoesNotDrink
	}
	return d
}

// barrenness finds the first step towards young that was never taken.
func (seen *garden) barrenness(t *tracer) Defect {
	d := Defect{Fault: LeavesNoYoung}
	switch {
	case t.stage < genome.Adolescent && !t.fertile:
		d.Sign, d.Diagnosis = "it gets no further than the "+names.Stage(t.stage)+" stage", t.body(genome.SomaticTissue, uint8(t.stage))
	case !t.fertile:
		d.Sign, d.Diagnosis = "its females are never fertile", t.body(genome.ReproductiveTissue, genome.GameteSite)
	case !seen.mated:
		d.Sign, d.Diagnosis = "none mated", t.body(genome.DriveTissue, genome.DriveSex)
	case seen.conceived == 0:
		d.Sign, d.Diagnosis = "they mated, but none conceived", t.body(genome.ReproductiveTissue, genome.ConceptionSite)
	case 2*seen.hatched < seen.conceived:
		d.Sign = fmt.Sprintf("of %d eggs conceived, %d were laid and %d hatched", seen.conceived, seen.laid, seen.hatched)
		d.Diagnosis = t.body(genome.SensorimotorTissue, layingSite)
	default:
		d.Sign, d.Diagnosis = fmt.Sprintf("%d hatched, and %d were left", seen.hatched, seen.young), t.body(genome.DriveTissue, genome.DriveSex)
	}
	d.Sign = fmt.Sprintf("in %d days in a garden of %d, %s", gardenDays, gardenFounders, d.Sign)
	return d
}
