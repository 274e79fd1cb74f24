package creature

import (
	"savannah/genome"
	"savannah/world"
)

// tissues holds a byte for every body locus of one kind.
type tissues [genome.SavannahTissue + 1][16]uint8

// bodyLoci is where the chemistry meets the body.
type bodyLoci struct {
	Receptors tissues `msgpack:"Receptors"`
	Emitters  tissues `msgpack:"Emitters"`
	Dummy     uint8   `msgpack:"Dummy"`
}

// loci is a Creature as its chemistry sees it.
type loci Creature

func (c *loci) ReceptorLocus(l genome.Locus) *uint8 {
	return c.find(l, &c.meanings.Receptors, &c.condition.Loci.Receptors, c.brain.ReceptorLocus)
}

func (c *loci) EmitterLocus(l genome.Locus) *uint8 {
	return c.find(l, &c.meanings.Emitters, &c.condition.Loci.Emitters, c.brain.EmitterLocus)
}

func (c *loci) find(l genome.Locus, live *genome.Sites, side *tissues, inBrain func(tissue, site uint8) *uint8) *uint8 {
	switch {
	case l.Organ == genome.BodyOrgan:
		return c.condition.Loci.bodyLocus(side, l)
	case int(l.Site) < live.Lobe:
		return inBrain(l.Tissue, l.Site)
	}
	return nil
}

// bodyLocus finds the byte behind a body locus, in receptors or emitters.
func (b *bodyLoci) bodyLocus(side *tissues, l genome.Locus) *uint8 {
	switch {
	case l == genome.DummyLocus:
		return &b.Dummy
	case l.Tissue == genome.CirculatoryTissue, l.Tissue == genome.DriveTissue:
		return &b.Receptors[l.Tissue][l.Site] // read and written alike
	}
	return &side[l.Tissue][l.Site]
}

func (b *bodyLoci) drives() *[genome.DriveCount]uint8 { return &b.Receptors[genome.DriveTissue] }

var savannahSites = [...]world.Sense{
	genome.FatSite: world.Fat, genome.CarbohydrateSite: world.Carbohydrate, genome.ProteinSite: world.Protein,
	genome.HydrationSite: world.Hydration, genome.TemperatureSite: world.Temperature,
	genome.CleanlinessSite: world.Cleanliness, genome.HealthSite: world.Health,
	genome.AteSite: world.Ate, genome.DrankSite: world.Drank, genome.HurtSite: world.Hurt,
	genome.DangerSite: world.SincePredator, genome.SizeSite: world.Size, genome.NightfallSite: world.Nightfall,
	genome.CourtedSite: world.Courted, genome.EggSite: world.Pregnant,
}

// Temperatures between these are not felt.
const coolest, warmest = 96, 160

// writeEmitters writes the body's condition where emitters can read it.
func (b *bodyLoci) writeEmitters(s *world.Senses, last world.Action, fertile bool) {
	levels := &s.Levels
	savannah := &b.Emitters[genome.SavannahTissue]
	for site, sense := range &savannahSites {
		savannah[site] = levels[sense]
	}
	savannah[genome.DangerSite] = 255 - savannah[genome.DangerSite]

	skin := &b.Emitters[genome.SensorimotorTissue]
	skin[genome.AlwaysSite] = 255
	skin[genome.AsleepSite] = levelIf(last == world.Sleep)
	skin[genome.ColdSite] = clampByte(2 * (coolest - int(levels[world.Temperature])))
	skin[genome.HotSite] = clampByte(2 * (int(levels[world.Temperature]) - warmest))
	skin[genome.LightSite] = 255 - levels[world.Darkness]
	skin[genome.CrowdingSite] = levels[world.Crowding]

	b.Emitters[genome.SomaticTissue][0] = muscleUse[last]
	b.Emitters[genome.ReproductiveTissue][genome.FertileSite] = levelIf(fertile)
	b.Emitters[genome.ReproductiveTissue][genome.PregnantSite] = levelIf(levels[world.Pregnant] > 0)
}

var muscleUse = func() (use [world.ActionCount]uint8) {
	for action := range use {
		switch kind, _, _ := world.Action(action).Split(); kind {
		case world.MoveFast, world.Pounce, world.Mate:
			use[action] = 255
		case world.Move, world.Court, world.Play:
			use[action] = 96
		}
	}
	return use
}()

func levelIf(set bool) uint8 {
	if set {
		return 255
	}
	return 0
}

func clampByte(v int) uint8 { return uint8(min(max(v, 0), 255)) }
