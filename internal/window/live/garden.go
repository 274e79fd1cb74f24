package live

import (
	"slices"

	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

// gardenCache keeps the parts of a view.Garden that seldom change.
type gardenCache struct {
	gone     []view.Kin
	read     int // of the log, for gone
	nests    map[world.ID]*view.EggDetails
	censuses []population.Census // as of the last save; nil until they are needed
	species  map[population.SpeciesID]string
}

// AllHints is more hints than there are.
const AllHints = 1000

// SetHints says how many of a newcomer's hints are done with.
func (r *Run) SetHints(done int) { r.post(func(g *game) { g.album.Hints, g.unsaved = done, true }) }

// SetMuted remembers whether sound is off.
func (r *Run) SetMuted(muted bool) { r.post(func(g *game) { g.album.Muted, g.unsaved = muted, true }) }

func (g *game) garden() view.Garden {
	c := &g.gardenCache
	for ; c.read < len(g.album.Log); c.read++ {
		if entry := g.album.Log[c.read]; entry.Kind == view.Ended {
			c.gone = slices.Concat(g.kinOf(entry.About[0]), c.gone)
		}
	}
	garden := view.Garden{Log: g.album.Log, Gone: c.gone, Kept: g.kept, Hints: g.album.Hints, Muted: g.album.Muted, BuildsBodies: g.world.BuildsBodies()}
	if !g.folder.Plan().Empty {
		garden.Hints = AllHints
	}
	switch g.need {
	case view.NeedEggs:
		garden.Offers, garden.Nests = g.offers(), g.nests()
	case view.NeedSpecies:
		garden.Censuses, garden.Species = g.evolution()
	}
	return garden
}

func (g *game) memberOf(m *wild.Member, body *world.Body) view.Member {
	return view.Member{
		ID: m.ID, Sex: m.Sex, Stage: m.Creature.Stage(), Days: days(body.Age), Favourite: g.album.favourite(m.ID), Celibate: body.Celibate,
		Warning: warningOf(body, m.Creature.Stage()), Unready: body.CanBreed(),
		Species: m.Species, Generation: m.Generation, Genes: m.Genome.Len(), Neurons: m.Creature.Brain().Neurons(),
	}
}
