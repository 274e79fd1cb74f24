package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

// smallPopulation is the largest population in which every life is news.
const smallPopulation = 30

// newsworthy reports whether a creature's life goes in the log.
func (g *game) newsworthy(m *wild.Member) bool {
	return m != nil && (len(g.before) <= smallPopulation || m.Body == g.watch.body || g.album.favourite(m.ID))
}

// log enters a sentence about some creatures, and returns it.
func (g *game) log(kind, text string, about ...population.ID) string {
	about = slices.DeleteFunc(about, func(id population.ID) bool { return id == population.Nobody })
	g.album.Log = append(g.album.Log, view.Entry{Step: int64(g.world.Now()), Kind: kind, Text: text, About: about})
	g.unsaved = true
	return text
}

// lately finds who lived in a body before the last step.
func (g *game) lately(body world.ID) *wild.Member {
	if i := slices.IndexFunc(g.before, func(m *wild.Member) bool { return m.Body == body }); i >= 0 {
		return g.before[i]
	}
	return nil
}

func (g *game) announce(event world.Event) {
	switch event.Kind {
	case world.Died:
		if m := g.lately(event.ID); m != nil {
			cause := event.Cause.String()
			if g.wild.Senesced(event.ID) {
				cause = population.Senescence
			}
			g.noteEnd(m, cause, g.newsworthy(m), fmt.Sprintf("%s has %s, aged %.1f days.", m.Name, fateInWords(cause), days(event.Body.Age)))
		}
	case world.Conceived:
		if mother, father := g.lately(event.Mother), g.lately(event.Father); g.newsworthy(mother) || g.newsworthy(father) {
			g.announcePregnancy(mother, father)
		}
	case world.Laid, world.EggLost:
		if mother := g.wild.Inhabitant(event.Mother); g.newsworthy(mother) {
			what := map[world.EventKind]string{world.Laid: " has laid an egg.", world.EggLost: " has lost her egg."}[event.Kind]
			g.notify("%s", g.log(view.Mated, mother.Name+what, mother.ID))
		}
	case world.HatchDue:
		if m := g.wild.Inhabitant(event.ID); m != nil && (g.newsworthy(m) || g.newsworthy(g.lately(event.Mother)) || g.newsworthy(g.lately(event.Father))) {
			text := fmt.Sprintf("%s has hatched, to %s and %s.", m.Name, m.MotherName, cmp.Or(m.FatherName, "a stranger"))
			g.notices = append(g.notices, Notice{Text: g.log(view.Born, text, m.ID, m.Mother, m.Father), Hatched: true, About: m.ID})
		}
	}
}

func (g *game) announcePregnancy(mother, father *wild.Member) {
	g.notify("%s", g.log(view.Mated, fmt.Sprintf("%s is expecting an egg by %s.", mother.Name, father.Name), mother.ID, father.ID))
}

// noteEnd keeps the page of one that has died or left.
func (g *game) noteEnd(m *wild.Member, cause string, news bool, text string) {
	g.past.remember(m, int64(g.world.Now()), cause)
	if d := g.diaries[m.ID]; news && d != nil {
		g.album.page(m.ID).Last = &view.LastMinutes{Drives: d.drives.nonEmpty(), Deeds: d.deeds}
	}
	delete(g.diaries, m.ID)
	if news {
		g.notices = append(g.notices, Notice{Text: g.log(view.Ended, text, m.ID), About: m.ID})
		g.announceIfExtinct()
	}
}

func (g *game) announceIfExtinct() {
	if g.wild.Progress().Extinct && g.wild.LastID() != population.Nobody {
		g.notify("Nobody is left. Press G to hatch an egg.")
	}
}

var causesInWords = map[string]string{
	world.ByGroundPredator.String(): "a lion's attack", world.ByAirPredator.String(): "an eagle's attack", world.ByHazard.String(): "a fall into a tar pit",
	world.ByBystander.String(): "a trampling", world.ByMate.String(): "a spurned mating", world.ByEdge.String(): "walking into the edge",
	world.ByCreature.String(): "another creature's attack", world.ByChemistry.String(): "its own chemistry", population.Senescence: "old age",
}

// fateInWords puts a cause from the history in words that can follow "has".
func fateInWords(cause string) string {
	switch cause {
	case "":
		return ""
	case population.SentAway:
		return "left"
	}
	return "died of " + cmp.Or(causesInWords[cause], strings.ReplaceAll(cause, "-", " "))
}

func days(steps int) float64 { return float64(steps) / world.DaySteps }
