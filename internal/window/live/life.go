package live

import (
	"fmt"
	"slices"

	"savannah/genome/names"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/saves/history"
)

// Recall opens the page of a creature that has gone, or of nobody.
func (r *Run) Recall(id population.ID) { r.post(func(g *game) { g.watch = watch{life: id} }) }

// Need says which costly part the snapshots are to have.
func (r *Run) Need(need view.Need) { r.post(func(g *game) { g.need = need }) }

// life is the watched creature's page.
func (g *game) life() *view.Life {
	life := g.lifeOf(g.watch.life)
	if life.ID == population.Nobody {
		return nil
	}
	page := &view.Life{Kin: g.kinOf(life.ID)[0], Story: g.storyOf(&life)}
	if life.Dead() {
		page.Summary = fmt.Sprintf("%s · days %d to %d · gen. %d", names.Sex(life.Sex), view.DayOf(life.Born), view.DayOf(life.Died), life.Generation)
		if p := g.album.Pages[life.ID]; p != nil && p.Last != nil {
			page.Last = *p.Last
		}
	}
	if g.need == view.NeedGenes || life.Dead() {
		page.Egg = g.eggOf(&life)
	}
	if g.need == view.NeedFamily {
		page.Family = g.familyOf(&life)
	}
	return page
}

// storyOf is a creature's part of the log, with a beginning and an end from the history if nobody saw them.
func (g *game) storyOf(life *history.Life) (story []view.Entry) {
	w := &g.watch
	for ; w.read < len(g.album.Log); w.read++ {
		if entry := g.album.Log[w.read]; slices.Contains(entry.About, life.ID) {
			w.story = append(w.story, entry)
		}
	}
	has := func(kind string) bool {
		return slices.ContainsFunc(w.story, func(e view.Entry) bool { return e.Kind == kind && e.About[0] == life.ID })
	}
	about := []population.ID{life.ID}
	if !has(view.Born) {
		text := map[population.Origin]string{population.Founded: " was one of the founders.", population.Hatched: " hatched.", population.Adopted: " arrived."}[life.Origin]
		story = append(story, view.Entry{Step: life.Born, Kind: view.Born, Text: life.Name + text, About: about})
	}
	if story = append(story, w.story...); life.Dead() && !has(view.Ended) {
		story = append(story, view.Entry{Step: life.Died, Kind: view.Ended, Text: life.Name + " " + fateInWords(life.Cause) + ".", About: about})
	}
	return story
}

func (g *game) eggOf(life *history.Life) *view.EggDetails {
	w, label := &g.watch, life.Name+"'s twin"
	if genes := g.genomeOf(life.ID); genes != nil && (w.egg == nil || w.egg.Label != label) {
		egg := view.EggDetails{Label: label, Sex: life.Sex, Generation: life.Generation}
		for i, id := range []population.ID{life.Mother, life.Father} {
			egg.Parents[i] = view.Parent{ID: id, Name: g.lifeOf(id).Name, Genome: g.genomeOf(id)}
		}
		w.egg = egg.WithGenome(genes)
	}
	return w.egg
}

func (g *game) familyOf(life *history.Life) []view.Kinfolk {
	mother, father, children := g.lifeOf(life.Mother), g.lifeOf(life.Father), g.childrenOf(life.ID)
	var mates []population.ID
	for _, id := range children {
		child := g.lifeOf(id)
		mates = append(mates, child.Mother, child.Father)
	}
	slices.Sort(mates)
	others := func(ids []population.ID) []view.Kin {
		return g.kinOf(slices.DeleteFunc(slices.Compact(ids), func(id population.ID) bool { return id == life.ID })...)
	}
	return []view.Kinfolk{
		{Title: "Grandparents", Kin: g.kinOf(mother.Mother, mother.Father, father.Mother, father.Father)},
		{Title: "Parents", Kin: g.kinOf(life.Mother, life.Father)},
		{Title: "Brothers and sisters", Kin: others(g.childrenOf(life.Mother, life.Father))},
		{Title: "Mates", Kin: others(mates)},
		{Title: "Children", Kin: g.kinOf(children...)},
		{Title: "Grandchildren", Kin: g.kinOf(g.childrenOf(children...)...)},
	}
}
