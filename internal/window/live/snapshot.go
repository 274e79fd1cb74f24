package live

import (
	"slices"
	"sort"
	"strings"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/world"
)

// snapshotCache keeps what is slow to work out again for each snapshot.
type snapshotCache struct {
	land  *view.Land
	sites []view.Site
	looks map[world.ID]genome.Looks
}

func (g *game) snapshot() *view.Snapshot {
	m := &view.Snapshot{Now: g.world.Now(), Rain: g.world.Weather().Rain.Float(), Creatures: g.world.Population(), Full: g.world.Full()}
	if g.world.Winter() {
		m.Season, m.Rain = view.Winter, 0
	} else if g.world.Settings().Valley.Enabled {
		m.Season, m.Rain = view.Summer, 0
	}
	m.Land, m.Amounts = g.cache.landOf(g.world)
	m.Actors = make([]view.Actor, 0, 2*m.Creatures)
	if len(g.cache.looks) > 4*m.Creatures || g.cache.looks == nil {
		g.cache.looks = map[world.ID]genome.Looks{}
	}
	for body := range g.world.Bodies() {
		m.Actors = append(m.Actors, g.creatureActor(&body))
	}
	// The world reorders its bodies as they move, which would shuffle every list of them.
	sort.Slice(m.Actors, func(a, b int) bool { return m.Actors[a].Number < m.Actors[b].Number })
	for animal := range g.world.Animals() {
		m.Actors = append(m.Actors, view.Actor{ID: view.ID{Kind: animal.Species.String(), Number: animal.ID}, Square: animal.At})
	}
	for item := range g.world.Items() {
		m.Actors = append(m.Actors, g.itemActor(&item))
	}
	m.Details, m.Life, m.Garden = g.details(), g.life(), g.garden()
	return m
}

func (s *snapshotCache) landOf(w *world.World) (*view.Land, []float32) {
	amounts, inValley := make([]float32, 0, len(s.sites)), w.Settings().Valley.Enabled
	s.sites = s.sites[:0]
	for y := range w.Size() {
		for x := range w.Size() {
			at := world.Point{X: x, Y: y}
			square, holds := w.Square(at)
			if square.Terrain == world.Grass {
				continue
			}
			amount := float32(square.Vegetation) / 255
			if square.Worth > 0 {
				amount = min(float32(holds)/float32(square.Worth), 1)
			}
			site := view.Site{Kind: square.Terrain.String(), Square: at, Colour: w.FoodColour(at)}
			if inValley {
				site.Variety = variety(square.Terrain, w.Landform(at))
			}
			s.sites, amounts = append(s.sites, site), append(amounts, amount)
		}
	}
	if s.land == nil || !slices.Equal(s.sites, s.land.Sites) {
		s.land = &view.Land{Side: w.Size(), Den: w.MiddleDen(), Sites: slices.Clone(s.sites), Soils: soilsOf(w)}
	}
	return s.land, amounts
}

// variety names the valley's own form of one of the savannah's features.
func variety(t world.Terrain, on world.Landform) string {
	switch {
	case on == world.Plain || on >= world.Grassland:
	case t == world.WaterSource:
		return on.String()
	case t == world.FruitTree:
		return "apple-tree"
	case t == world.CerealPatch:
		return "mushroom"
	}
	return ""
}

func soilsOf(w *world.World) (soils []string) {
	if w.Landform(world.Point{}) != world.Plain {
		for i := range w.Size() * w.Size() {
			soils = append(soils, w.Landform(world.Point{X: i % w.Size(), Y: i / w.Size()}).String())
		}
	}
	return soils
}

func (s *snapshotCache) looksOf(id world.ID, g *genome.Genome, sex genome.Sex) genome.Looks {
	looks, known := s.looks[id]
	if !known {
		looks = g.Looks(sex)
		s.looks[id] = looks
	}
	return looks
}

func (g *game) itemActor(item *world.Item) view.Actor {
	actor := view.Actor{ID: view.ID{Kind: item.Kind.String(), Number: item.ID}, Square: item.At, Colour: item.Colour, Held: g.world.Hand().Holding == item.ID}
	switch item.Kind {
	case world.Egg:
		const rockingSteps = 100 // steps before it hatches
		actor.Amount = art.Ramp(rockingSteps, 0, float64(item.Due-g.world.Now()))
		if embryo := g.wild.Unhatched(item.ID); embryo != nil {
			actor.Figure.Looks = g.cache.looksOf(item.ID, embryo.Genome(), embryo.Sex())
		}
	case world.Machine:
		lesson, saying := g.world.Lesson()
		actor.Shown = lesson.Words[0].Shown
		if saying {
			actor.Speech = spoken(lesson)
		}
	}
	return actor
}

func spoken(u world.Utterance) string {
	return strings.TrimSpace(u.Words[0].Text + " " + u.Words[1].Text)
}

func (g *game) nameOf(body world.ID) string {
	if m := g.wild.Inhabitant(body); m != nil {
		return m.Name
	}
	for _, visitor := range g.wild.Visitors() {
		if visitor.Body == body {
			name, _, _ := strings.Cut(visitor.Baseline, ":code=") // a program's text is no name
			return name
		}
	}
	return ""
}
