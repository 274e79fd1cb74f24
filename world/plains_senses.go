package world

import (
	"savannah/world/internal/space"
)

// thickCover is the vegetation in which a silent creature cannot be made out from more than a square away.
const thickCover = 128

// addSenses smells carrion and sizes up the neighbours. It reads nothing of another body that changes while minds think.
func (plains) addSenses(w *World, b *body) {
	b.smellCarrion(w)
	if w.settings.lone() {
		return
	}
	centre := w.grid.Cell(b.At)
	var willing [fieldWidth]uint8
	for near := w.bodyIndex.Around(centre); near != 0; {
		offset := near.Pop()
		b.sizeUp(w, centre+w.grid.Offset(offset), lineTo(offset), &willing)
	}
	// One that would refuse, or be refused, is no partner.
	for place, level := range willing {
		seen := &b.Senses.Levels[Partner.Toward(Direction(place))]
		if *seen = min(*seen, level); *seen == 0 {
			b.Senses.SetColourToward(Partner, Direction(place), NoColour)
		}
	}
	b.scentMate(w)
}

// lineTo is the way to a square that is space.Nearby.
func lineTo(offset Point) sightline {
	moves := offset.Moves(Point{})
	if moves == 0 {
		return ownSquare
	}
	return sightline{direction: space.Bearing(offset.X, offset.Y), moves: uint8(moves), nearness: nearness[moves-1]}
}

// sizeUp senses the creatures on one square, and notes the nearness of any willing partner.
func (b *body) sizeUp(w *World, at space.Cell, line sightline, willing *[fieldWidth]uint8) {
	show := func(f Field, value uint8) {
		if b.view.show(f, value, &line); line.moves == 1 {
			b.view.show(f, value, &ownSquare)
		}
	}
	square, seen := &w.grid.squares[at], b.Senses.Levels[Creature.Toward(line.direction)] >= line.nearness
	for slot := range w.bodyIndex.In(at, markCreature) {
		other := w.bodies[slot]
		if other == b {
			continue
		}
		_, marks := w.bodyIndex.At(slot)
		calling := marks&markCalling != 0
		if calling {
			show(Call, 255)
		}
		if line.moves <= 1 {
			b.Senses.Levels[Kin] = max(b.Senses.Levels[Kin], (One - 3*b.physique.gut.Unlikeness(other.physique.gut)).Level())
		}
		if !seen {
			continue
		}
		if marks&b.partnerMark() != 0 && w.agree(b, other) {
			if willing[line.direction] = max(willing[line.direction], line.nearness); line.moves == 1 {
				willing[Directions] = Adjacent
			}
		}
		if square.Terrain != DenSite && (square.Vegetation < thickCover || line.moves <= 1 || calling) {
			show(SmallCreature, (One - other.stature().Over(2*b.might())).Level())
			show(Teeth, (other.physique.teeth - b.physique.teeth).Over(mostTeeth-One).Level())
		}
	}
}
