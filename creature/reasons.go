package creature

import (
	"cmp"
	"slices"
	"strings"

	"savannah/brain"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// reasonFinder reads the reasons for a choice off a creature's dendrites.
type reasonFinder struct {
	*wiring
	joined map[genome.Cell]string // the concepts of a Creatures 1 brain that have been named so far
	leans  []cellLean
}

func (r reasonFinder) action(action world.Action) Option {
	// A cell counts once for each binding that ties it to the action.
	var cells []genome.Cell
	times := map[genome.Cell]int{}
	for _, run := range r.expressed.bound.actions {
		if offset := uint16(action) - run.first; offset < run.count {
			cell := genome.Cell{Lobe: uint8(run.lobe), Index: run.cell + offset}
			if times[cell]++; times[cell] == 1 {
				cells = append(cells, cell)
			}
		}
	}
	reasons := r.leaningsTo(action)
	for _, cell := range cells {
		for _, input := range r.inputsOf(cell) {
			reasons = append(reasons, Reason{input.Name, input.Weight * times[cell]})
		}
	}
	return Option{action.String(), int(r.condition.Scores[action]), mergeAndRank(reasons)}
}

func (r reasonFinder) verb(verb Verb) Option {
	reasons := r.inputsOf(genome.Cell{Lobe: genome.DecisionLobe, Index: uint16(verb)})
	return Option{verb.String(), int(r.states[genome.DecisionLobe][verb]), mergeAndRank(reasons)}
}

// inputsOf names what each of a cell's dendrites brings.
func (r reasonFinder) inputsOf(cell genome.Cell) (reasons []Reason) {
	for _, link := range r.brain.LinksOf(cell) {
		reasons = append(reasons, Reason{r.linkName(link), int(link.Contribution)})
	}
	return slices.Concat(reasons, r.dendritesOf(cell), r.conceptsOf(cell, 1))
}

func (r reasonFinder) linkName(link brain.LinkDendrite) string {
	if link.Source.Lobe == genome.VerbLobe {
		return r.sourceName(link.Source)
	}
	name := r.cells.Cell(link.Source)
	if link.Gating != genome.Ungated {
		name += " " + names.Gatings.Name(int(link.Gating)) + " " + r.cells.Cell(link.Gate)
	}
	return name
}

// dendritesOf names what learning dendrites bring. The second class counts
// against, as it does in every decision lobe that the game shipped.
func (r reasonFinder) dendritesOf(cell genome.Cell) (reasons []Reason) {
	for _, dendrite := range r.brain.DendritesOf(cell) {
		if dendrite.Contribution > 0 {
			reasons = append(reasons, Reason{r.sourceName(dendrite.Source), int(dendrite.Contribution) * (1 - 2*dendrite.Class)})
		}
	}
	return reasons
}

// sourceName names a cell: a verb that was heard by its word, and a concept by the perceptions that it joins.
func (r reasonFinder) sourceName(cell genome.Cell) string {
	if cell.Lobe == genome.VerbLobe && int(cell.Index) < r.meanings.Verbs {
		if word := r.condition.Words.wordFor(Verb(cell.Index).String()); word != "" {
			return "the word " + quoted(word)
		}
	}
	if cell.Lobe != genome.ConceptLobe {
		return r.cells.Cell(cell)
	}
	if r.joined[cell] == "" {
		var parts []string
		for _, dendrite := range r.brain.DendritesOf(cell) {
			parts = append(parts, r.cells.Cell(r.brain.CopiedFrom(dendrite.Source)))
		}
		slices.Sort(parts)
		// One that links alone feed joins no perceptions.
		r.joined[cell] = cmp.Or(strings.Join(slices.Compact(parts), " and "), r.cells.Cell(cell))
	}
	return r.joined[cell]
}

// mergeAndRank sums the reasons that share a name and drops those that come to nothing.
func mergeAndRank(reasons []Reason) (merged []Reason) {
	places := map[string]int{}
	for _, reason := range reasons {
		if place, seen := places[reason.Name]; seen {
			merged[place].Weight += reason.Weight
		} else {
			places[reason.Name], merged = len(merged), append(merged, reason)
		}
	}
	merged = slices.DeleteFunc(merged, func(r Reason) bool { return r.Weight == 0 })
	slices.SortStableFunc(merged, func(a, b Reason) int { return cmp.Compare(max(b.Weight, -b.Weight), max(a.Weight, -a.Weight)) })
	return merged
}
