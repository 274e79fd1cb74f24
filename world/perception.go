package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
)

// The scales of the senses that count something.
const (
	SinceScale         = 4
	DenDistanceScale   = 12
	CoverDistanceScale = 32
	VarianceScale      = 64
	CrowdingScale      = 32
)

// perceive fills a body's senses for this step.
func (b *body) perceive(w *World) {
	s := &b.Senses
	clear(s.Levels[:])
	copy(s.Levels[SinceScan:], b.Felt[:])
	view := &b.view
	view.partner, view.shelter, view.crowd = b.partnerMark(), 255, 0
	view.here(w, b)
	b.vision.look(w, b)
	if view.shelter <= int(b.Anatomy.Sight) {
		b.notice(CoverDistance, uint8(view.shelter*CoverDistanceScale))
	}
	if s.any(GroundPredator) || s.any(AirPredator) {
		b.notice(SincePredator, 0)
	}
	clear(b.Felt[Ate-SinceScan:])
	b.feel(SinceScan, SinceScale)
	b.feel(SincePredator, SinceScale)
	s.Heard, b.Heard = b.Heard, Utterance{}

	b.senseWithin()
	s.Levels[Always], s.Levels[Heading.Toward(b.Heading)] = 255, 255
	s.Levels[Nightfall], s.Levels[Darkness] = w.sky.nightfall, w.sky.darkness
	s.Levels[AirTemperature] = (One/2 + w.air(w.grid.Cell(b.At))).Level()
	s.Levels[Crowding] = fixed.Saturate(view.crowd * CrowdingScale)
	if b.courted(w) {
		s.Levels[Courted] = 255
	}
	if b.Held {
		s.Levels[Carried] = 255
	}
	w.habitat.addSenses(w, b)
	s.recall(&b.Map, b.Age)
}

// notice sets a sense that counts on from step to step.
func (b *Body) notice(s Sense, level uint8) { b.Senses.Levels[s], *b.felt(s) = level, level }

// senseWithin reads the body's own levels, each with a little noise.
func (b *body) senseWithin() {
	s, noise := &b.Senses, b.Random.Bits()
	for i, level := range [...]Fixed{b.Stores[0], b.Stores[1], b.Stores[2], b.Stores[3], b.Temperature, b.Cleanliness, b.Health} {
		s.Levels[int(Fat)+i] = (level + rng.Gaussian[uint8(noise)]/(One/internalNoise)).Level()
		noise >>= 8
	}
	s.Levels[Size] = b.Size.Level()
	if b.Pregnancy.ID != 0 {
		s.Levels[Pregnant] = max(1, b.Pregnancy.Provision.Over(b.Size).Level())
	}
}

func (s *Senses) any(f Field) bool {
	return *s.Ring(f) != [Directions]uint8{} || s.Levels[f.Here()] != 0
}
