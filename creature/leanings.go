package creature

import (
	"math"

	"savannah/genome"
	"savannah/world"
)

// roundingPoints is the most of a lean that rounding alone can leave unexplained.
const roundingPoints = 6

// leaningsTo explains what the verbs added to an action's score.
func (r reasonFinder) leaningsTo(action world.Action) (reasons []Reason) {
	left := int(r.condition.Biases[action])
	for _, lean := range r.leans {
		added := int(lean.added[action])
		if added == 0 {
			continue
		}
		left -= added
		parts, total := mergeAndRank(r.movers(lean.Cell)), 0
		for _, part := range parts {
			total += part.Weight
		}
		// A cell at its limit shows less than it was given.
		scale, unexplained := float64(lean.weight), added
		if total*added > 0 {
			scale = min(scale, float64(added)/float64(total))
		}
		for _, part := range parts {
			part.Weight = int(math.Round(scale * float64(part.Weight)))
			reasons, unexplained = append(reasons, part), unexplained-part.Weight
		}
		if max(unexplained, -unexplained) > roundingPoints {
			reasons = append(reasons, Reason{"its leaning to " + lean.verb.String(), unexplained})
		}
	}
	return append(reasons, Reason{"its leanings", left})
}

// movers names what has moved a will cell from rest. A tract's target stands for its concepts.
func (r reasonFinder) movers(cell genome.Cell) (reasons []Reason) {
	for _, link := range r.brain.LinksOf(cell) {
		if link.Input == 0 || r.isBias(link.Source) {
			continue
		}
		// What a source gives when it has only its bias is part of the cell's rest.
		gain, polarity := link.Contribution/float64(link.Input), r.polarity(link.Source)
		moved := int(link.Contribution - gain*min(max(polarity*r.bias(link.Source), 0), 255))
		learned := r.conceptsOf(link.Source, gain*polarity)
		for _, reason := range learned {
			moved -= reason.Weight
		}
		if reasons = append(reasons, learned...); len(learned) == 0 && max(moved, -moved) > 1 {
			reasons = append(reasons, Reason{r.linkName(link), moved})
		}
	}
	return append(append(reasons, r.dendritesOf(cell)...), r.conceptsOf(cell, 1)...)
}

// conceptsOf names what the firing cells of tracts bring to a target, times a gain.
func (r reasonFinder) conceptsOf(target genome.Cell, gain float64) (reasons []Reason) {
	for i := range r.concepts {
		if concept := &r.concepts[i]; concept.Target == target && concept.Output > 0 {
			points := gain * concept.Weight * float64(concept.Output) / 256
			reasons = append(reasons, Reason{"learned: " + r.situationOf(concept), int(math.Round(points))})
		}
	}
	return reasons
}
