package live

import (
	"cmp"
	"strings"

	"savannah/world"
)

// smallPopulation is the largest population in which every birth and death is news.
const smallPopulation = 30

// newsworthyNames names, before a step, those whose death in it would be news.
func (g *game) newsworthyNames() map[world.ID]string {
	known := map[world.ID]string{g.watch.body: g.nameOf(g.watch.body)}
	if members := g.wild.Members(); len(members) <= smallPopulation {
		for _, m := range members {
			known[m.Body] = m.Name
		}
	}
	return known
}

func (g *game) announce(event world.Event, known map[world.ID]string) {
	switch event.Kind {
	case world.Died:
		if name := known[event.ID]; name != "" {
			if g.wild.Senesced(event.ID) {
				event.Cause = world.ByOldAge
			}
			g.notify("%s has died of %s, aged %.1f days.", name, causeInWords(event.Cause), days(event.Body.Age))
			g.announceIfExtinct()
		}
	case world.HatchDue:
		if m := g.wild.Inhabitant(event.ID); m != nil && known[event.Mother]+known[event.Father] != "" {
			g.notify("%s has hatched, to %s and %s.", m.Name, m.MotherName, cmp.Or(m.FatherName, "a stranger"))
		}
	}
}

func (g *game) announceIfExtinct() {
	if g.wild.Progress().Extinct {
		g.notify("Nobody is left. Press I to import a creature's file, or \"founder\".")
	}
}

func causeInWords(cause world.Cause) string {
	words := map[world.Cause]string{
		world.ByGroundPredator: "a lion's attack", world.ByAirPredator: "an eagle's attack", world.ByHazard: "a fall into a tar pit",
		world.ByBystander: "a trampling", world.ByMate: "a spurned mating", world.ByEdge: "walking into the edge", world.ByChemistry: "its own chemistry",
	}
	return cmp.Or(words[cause], strings.ReplaceAll(cause.String(), "-", " "))
}

func days(steps int) float64 { return float64(steps) / world.DaySteps }
