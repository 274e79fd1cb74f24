package inspector

import (
	"fmt"
	"math"

	"savannah/internal/art"
	"savannah/internal/window/ui"
)

// mapReach is how many squares the map shows each way.
const mapReach = 11

// memoryMap draws the creature's own map over a faint true one.
func (s *tabPage) memoryMap() {
	s.take(12)
	r, _ := s.take(min(s.space.W, s.space.H-110))
	s.Tint(art.Hex(0xecd9a8)).RoundBox(r, 10)
	own, scale := s.details.Map, (r.H-24)/2/mapReach
	trueX, trueY := float64(s.actor.Square.X), float64(s.actor.Square.Y)
	centre := s.Move(r.Centre()).Scale(scale)
	at := func(x, y float64) (art.Brush, bool) {
		return centre.Move(x-trueX, y-trueY), max(math.Abs(x-trueX), math.Abs(y-trueY)) <= mapReach
	}
	for _, site := range s.snapshot.Land.Sites {
		if b, shown := at(float64(site.Square.X), float64(site.Square.Y)); shown {
			b.Tint(art.Sceneries[site.Kind].MapColour.Fade(.38)).Dot(0, 0, .24)
		}
	}
	for _, memory := range own.Memories {
		if b, shown := at(memory.X, memory.Y); shown {
			art.Thumbnail(b.Scale(.9+.8*memory.Strength), memory.Kind)
		}
	}
	if b, shown := at(own.X, own.Y); shown {
		b.Tint(art.Ember.Fade(.18)).Dot(0, 0, min(max(2*own.Deviation, .4), mapReach-max(math.Abs(own.X-trueX), math.Abs(own.Y-trueY))))
		centre.Tint(art.Ember).Line(0, 0, own.X-trueX, own.Y-trueY, .14)
		s.actor.Figure.DrawHead(centre.Scale(2.2), s.actor.Face)
		b.Tint(art.Ember).Ring(0, 0, .4)
	}
	s.take(6)
	s.fact("Lost by", fmt.Sprintf("%.1f squares (it expects %.1f)", math.Hypot(own.X-trueX, own.Y-trueY), own.Deviation), ui.Text)
	s.fact("Remembers", fmt.Sprintf("its den and %d other places", len(own.Memories)-1), ui.Text)
	s.paragraph("Pictures are its memories, where it believes them to be, and faint dots the truth. The red ring is where it thinks it is.")
}
