package inspector

import (
	"math"
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/world"
)

// sight returns the fields worth showing in this world, and the furthest that a creature sees, in squares.
func (s *tabPage) sight() (fields []world.Field, squares int) {
	if s.snapshot.Season != "" {
		return valleyFields, world.RayReach
	}
	return savannahFields, world.SightReach
}

var valleyFields = []world.Field{world.Water, world.Fruit, world.Cereal, world.Den, world.Cactus, world.Stone, world.Creature, world.Egg}

var savannahFields = []world.Field{
	world.Water, world.Fruit, world.Cereal, world.Cover, world.Shade, world.Den,
	world.GroundPredator, world.AirPredator, world.Hazard, world.Prey, world.Bystander, world.Creature,
	world.Toy, world.Egg, world.Landmark,
}

func (s *tabPage) senses() {
	s.take(6)
	s.paragraph("Dots are what is really there and petals what it perceives. A red petal points at nothing.")
	s.take(6)
	shownFields, sight := s.sight()
	nearby := s.nearby(sight)
	height := min(s.space.H/math.Ceil(float64(len(shownFields))/3), 110)
	s.grid(len(shownFields), 3, math.Floor(height), 5, func(i int, r art.Rect) {
		r.H -= 5
		s.senseCompass(r, shownFields[i], nearby[shownFields[i].String()], sight)
	})
}

// nearby lists, by kind, where everything within sight lies from the creature.
func (s *tabPage) nearby(sight int) map[string][]world.Point {
	found := map[string][]world.Point{}
	note := func(kind string, at world.Point) {
		if dx, dy := at.X-s.details.SensedAt.X, at.Y-s.details.SensedAt.Y; max(dx, -dx, dy, -dy) <= sight {
			found[kind] = append(found[kind], world.Point{X: dx, Y: dy})
		}
	}
	for _, site := range s.snapshot.Land.Sites {
		note(site.Kind, site.Square)
	}
	for _, actor := range s.snapshot.Actors {
		if actor.ID != s.actor.ID {
			note(actor.Kind, actor.Square)
		}
	}
	return found
}

func (s *tabPage) senseCompass(r art.Rect, field world.Field, truth []world.Point, sight int) {
	s.Tint(ui.Sunken).RoundBox(r, 8)
	s.AddRegion(ui.Region{Rect: r, Hint: field.String()})
	radius := min(r.W-18, r.H-8) / 2
	b := s.Move(r.X+r.W-radius-4, r.Y+r.H-radius-4).Scale(radius)
	b.Tint(ui.Panel).Dot(0, 0, 1)
	b.Tint(ui.Raised).Dot(0, 0, .08)
	for d, level := range s.details.Senses.Ring(field) {
		if level == 0 {
			continue
		}
		angle, colour := float64(d)*math.Pi/4, art.Ember
		if slices.ContainsFunc(truth, func(at world.Point) bool { return liesToward(at, angle) }) {
			colour = art.Gold
		}
		length := .25 + .75*math.Sqrt(float64(level)/255)
		b.Turn(angle).Move(0, -length/2).Stretch(.15*length, length/2).Tint(colour.Fade(.85)).Dot(0, 0, 1)
	}
	if s.details.Senses.Levels[field.Here()] > 0 {
		b.Tint(art.Gold).Dot(0, 0, .2)
	}
	for _, at := range truth {
		b.Tint(ui.Text).Dot(.69*float64(at.X)/float64(sight), .69*float64(at.Y)/float64(sight), .07)
	}
	art.Thumbnail(s.Move(r.X+17, r.Y+17).Scale(24), field.String())
}

// liesToward reports whether an offset is in, or beside, the compass direction at an angle clockwise from north.
func liesToward(at world.Point, angle float64) bool {
	x, y := float64(at.X), float64(at.Y)
	return x*math.Sin(angle)-y*math.Cos(angle) >= .7*math.Hypot(x, y)
}
