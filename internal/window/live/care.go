package live

import (
	"errors"
	"fmt"
	"path/filepath"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/runs"
	"savannah/world"
)

// Care does something for a creature. While time is stopped a dose makes one step, so that it shows.
func (r *Run) Care(care population.Care) {
	r.post(func(g *game) {
		dosed := care.Kind == population.Inject || care.Kind == population.Treat
		if !g.failed("do that", g.care(care)) && dosed && g.pacer.pace == 0 {
			g.step()
		}
	})
}

func (g *game) care(care population.Care) error {
	if err := g.wild.Care(care); err != nil {
		return err
	}
	g.unsaved = true
	switch m := g.wild.Member(care.Creature); care.Kind {
	case population.Favour, population.Unfavour:
		g.album.page(care.Creature).Favourite = care.Kind == population.Favour
	case population.Pair:
		if mate := g.wild.Member(care.Mate); m.Sex == genome.Female {
			g.announcePregnancy(m, mate)
		} else {
			g.announcePregnancy(mate, m)
		}
	case population.Treat:
		g.notify("%s", g.log(view.Cared, fmt.Sprintf("%s was given the %s.", m.Name, care.Remedy), m.ID))
	case population.Inject:
		g.log(view.Cared, fmt.Sprintf("%s was injected with %d of %s.", m.Name, care.Amount, names.Chemical(care.Chemical)), m.ID)
		if w := &g.watch; w.body == m.Body {
			if w.injection != care.Chemical {
				w.injection, w.injected = care.Chemical, nil
			}
			// Or a chemical that is used up within a step would never be seen.
			w.injected.add(0, names.Chemical(care.Chemical), m.Creature.Chemicals()[care.Chemical])
		}
	}
	return nil
}

// wildFolder is the run, within the garden's folder, to which creatures are released.
const wildFolder = "wild"

// SendAway takes a creature out of the run, once it is safe in the exports and, if asked, in the wild.
func (r *Run) SendAway(id population.ID, toTheWild bool) {
	r.post(func(g *game) { g.failed("send it away", g.sendAway(g.wild.Member(id), toTheWild)) })
}

func (g *game) sendAway(m *wild.Member, toTheWild bool) error {
	if m == nil {
		return errors.New("it is no longer here")
	}
	stem, err := g.export(m)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("%s has left. Import %s to bring it back.", m.Name, stem+saves.CreatureExtension)
	if toTheWild {
		dir := filepath.Join(g.folder.Dir, wildFolder)
		if err := g.release(m, dir); err != nil {
			return err
		}
		text = fmt.Sprintf("%s has left for the wild. 'savannah play %s' visits it.", m.Name, dir)
	}
	if err := g.care(population.Care{Kind: population.SendAway, Creature: m.ID}); err != nil {
		return err
	}
	g.handOver("", stem+saves.CreatureExtension)
	g.noteEnd(m, population.SentAway, true, text)
	return g.save()
}

// release adds a copy of a creature to the run in a folder, which is begun in the standard world if there is none.
func (g *game) release(m *wild.Member, dir string) error {
	individual, err := g.folder.Individual(m.ID)
	if err != nil {
		return err
	}
	var folder *runs.Folder
	if saves.IsRun(dir) {
		folder, err = runs.Open(dir, 1)
	} else {
		folder, err = runs.Create(dir, population.Plan{
			By: population.ByNature, Seed: g.folder.Plan().Seed, Settings: population.SettingsFor(world.Standard()), Founders: []*genome.Genome{creature.Founder()},
		}, 1)
	}
	if err != nil {
		return err
	}
	if run, shared := folder.Run.(*wild.Run); !shared {
		err = fmt.Errorf("the run in %s has no one savannah", dir)
	} else if _, err = run.Adopt(*individual); err == nil {
		err = folder.Save()
	}
	return errors.Join(err, folder.Close())
}
