package live

import (
	"slices"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/history"
)

// past is the dead that the history has yet to hear of, and its answers so far. Each save empties it.
type past struct {
	ended    []history.Life
	lives    map[population.ID]history.Life
	genomes  map[population.ID]*genome.Genome
	children map[population.ID][]population.ID
}

func newPast() past {
	return past{lives: map[population.ID]history.Life{}, genomes: map[population.ID]*genome.Genome{}, children: map[population.ID][]population.ID{}}
}

func (p *past) remember(m *wild.Member, step int64, cause string) {
	life := history.Life{Pedigree: m.Pedigree, Died: step, Cause: cause}
	p.ended, p.lives[m.ID], p.genomes[m.ID] = append(p.ended, life), life, m.Genome
}

// cached asks a question once. What the history cannot answer is merely missing from the page.
func cached[T any](answers map[population.ID]T, id population.ID, ask func(population.ID) (T, error)) T {
	answer, asked := answers[id]
	if !asked && id != population.Nobody {
		answer, _ = ask(id)
		answers[id] = answer
	}
	return answer
}

// lifeOf has no ID if nothing is known. One that came through the hatchery has its egg's parents.
func (g *game) lifeOf(id population.ID) (life history.Life) {
	if m := g.wild.Member(id); m != nil {
		life.Pedigree = m.Pedigree
	} else {
		life = cached(g.past.lives, id, g.folder.History.Life)
	}
	if p := g.album.Pages[id]; p != nil && p.Parents != noParents {
		life.Mother, life.Father = p.Parents[0], p.Parents[1]
	}
	return life
}

func (g *game) genomeOf(id population.ID) *genome.Genome {
	if m := g.wild.Member(id); m != nil {
		return m.Genome
	}
	return cached(g.past.genomes, id, g.folder.History.Genome)
}

// childrenOf lists the young of any of some parents, living or dead, the eldest first.
func (g *game) childrenOf(parents ...population.ID) (young []population.ID) {
	consider := func(id, mother, father population.ID) {
		if slices.ContainsFunc(parents, func(p population.ID) bool { return p != population.Nobody && (p == mother || p == father) }) {
			young = append(young, id)
		}
	}
	for _, parent := range parents {
		young = append(young, cached(g.past.children, parent, g.folder.History.Children)...)
	}
	for _, m := range g.wild.Members() {
		consider(m.ID, m.Mother, m.Father)
	}
	for i := range g.past.ended {
		consider(g.past.ended[i].ID, g.past.ended[i].Mother, g.past.ended[i].Father)
	}
	for id, p := range g.album.Pages {
		consider(id, p.Parents[0], p.Parents[1])
	}
	slices.Sort(young)
	return slices.Compact(young)
}

// kinOf leaves out those of whom nothing is known.
func (g *game) kinOf(ids ...population.ID) (all []view.Kin) {
	for _, id := range ids {
		life, stage := g.lifeOf(id), genome.Adult
		if life.ID == population.Nobody {
			continue
		}
		if m := g.wild.Member(id); m != nil {
			life.Looks, stage = g.cache.looksOf(m.Body, m.Genome, m.Sex), m.Creature.Stage()
		} else if genes := g.past.genomes[id]; genes != nil && life.Looks == (genome.Looks{}) {
			life.Looks = genes.Looks(life.Sex)
			g.past.lives[id] = life
		}
		all = append(all, view.Kin{ID: id, Name: life.Name, Figure: art.FigureAt(life.Looks, life.Sex, stage), Fate: fateInWords(life.Cause)})
	}
	return all
}
