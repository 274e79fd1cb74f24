package world

import "math/bits"

// The scales of the senses that count something.
const (
	SinceScale         = 4
	DenDistanceScale   = 12
	CoverDistanceScale = 32
	VarianceScale      = 64
	CrowdingScale      = 32
)

// ownSquare stands in for a sightline to the square that a body is in, which
// is always seen as it is.
var ownSquare = sightline{direction: Directions, nearness: Adjacent}

// perceive fills a body's senses for this step.
func (w *World) perceive(b *body) {
	s := &b.Senses
	clear(s.Levels[:])
	view := glimpse{senses: s, partner: b.partnerMark(), shelter: 255}
	w.seeOwnSquare(b, &view)
	if w.valley != nil {
		w.scan(b, &view)
	} else {
		w.see(b, &view)
	}
	if view.shelter <= SightReach {
		*b.felt(CoverDistance) = uint8(view.shelter * CoverDistanceScale)
	}
	if s.any(GroundPredator) || s.any(AirPredator) {
		*b.felt(SincePredator) = 0
	}
	copy(s.Levels[SinceScan:], b.Felt[:])
	clear(b.Felt[Ate-SinceScan:])
	b.feel(SinceScan, SinceScale)
	b.feel(SincePredator, SinceScale)
	s.Heard, b.Heard = b.Heard, Utterance{}

	b.senseWithin()
	s.Levels[Always], s.Levels[Heading.Toward(b.Heading)] = 255, 255
	s.Levels[Nightfall], s.Levels[Darkness] = w.sky.nightfall, w.sky.darkness
	s.Levels[AirTemperature] = (One/2 + w.sky.air).level()
	s.Levels[Crowding] = saturate(view.crowd * CrowdingScale)
	if w.courted(b) {
		s.Levels[Courted] = 255
	}
	if b.Held {
		s.Levels[Carried] = 255
	}
	if w.valley != nil {
		w.senseValley(b)
	}
	b.Map.recall(s, b.Age)
}

// senseWithin reads the body's own levels, each with a little noise.
func (b *body) senseWithin() {
	s, noise := &b.Senses, b.Random.bits()
	for i, level := range [...]Fixed{b.Stores[0], b.Stores[1], b.Stores[2], b.Stores[3], b.Temperature, b.Cleanliness, b.Health} {
		s.Levels[int(Fat)+i] = (level + gaussian[uint8(noise)]/(One/internalNoise)).level()
		noise >>= 8
	}
	s.Levels[Size] = b.Size.level()
	if b.Pregnancy.ID != 0 {
		s.Levels[Pregnant] = max(1, b.Pregnancy.Provision.over(b.Size).level())
	}
}

func (s *Senses) any(f Field) bool {
	return *s.Ring(f) != [Directions]uint8{} || s.Levels[f.Here()] != 0
}

func (w *World) seeOwnSquare(b *body, view *glimpse) {
	at := w.grid.cell(b.At)
	if square := &w.grid.squares[at]; square.Terrain != Grass {
		view.terrain(square, w.value(square), 255, &ownSquare)
	}
	others := -1
	for range w.bodyRoster.in(at, markCreature) {
		others++
	}
	present := w.grid.marks[at]
	if others == 0 {
		present &^= bodyMarks
	}
	w.seeThings(view, at, present, &ownSquare)
	view.crowd = others
}

// show reports a thing of some value along a sightline.
func (g *glimpse) show(f Field, value uint8, line *sightline) {
	level := &g.senses.Levels[f.Toward(line.direction)]
	*level = uint8(max(uint32(*level), uint32(value)*uint32(line.nearness)/255))
}

// terrain reports a square's feature, if noticed is 255 and not 0.
func (g *glimpse) terrain(s *Square, value, noticed uint8, line *sightline) {
	g.show(terrains[s.Terrain].field, value&noticed, line)
	g.show(Shelter, s.Vegetation&noticed, line)
	g.shelter = min(g.shelter, pick(s.Vegetation&noticed != 0, int(line.moves), 255))
}

// seeThings reports whatever stands or lies on a square.
func (w *World) seeThings(view *glimpse, at cell, present marks, line *sightline) {
	if present&markPrey != 0 {
		for slot := range w.animalRoster.in(at, markPrey) {
			view.show(Prey, max(1, w.animals[slot].Worth.over(preyFare.bite).level()), line)
		}
	}
	for rest := present & visibleMarks &^ markPrey; rest != 0; rest &= rest - 1 {
		view.show(markFields[bits.TrailingZeros32(uint32(rest))], 255, line)
	}
	if present&markCreature != 0 {
		view.crowd++
	}
	if present&view.partner != 0 {
		view.show(Partner, 255, line)
		if line.moves == 1 {
			view.show(Partner, 255, &ownSquare)
		}
	}
}
