package creature

import (
	"cmp"
	"slices"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// Reason is one thing that counted for a choice or, if its weight is negative, against.
type Reason struct {
	Name   string
	Weight int // in points of the choice's score
}

// Option is one thing that the creature might have done.
type Option struct {
	Name    string // of an action or, in a Creatures 1 brain, a verb
	Score   int
	Reasons []Reason // the weightiest first
}

// Explanation says why the creature did what it last did.
type Explanation struct {
	Winner, RunnerUp Option
}

// Why explains the last action. It is too slow to call for every creature at every step.
func (c *Creature) Why() Explanation {
	if !c.wholeBrain() {
		return Explanation{Winner: Option{Name: c.now.Action.String()}}
	}
	cells := names.Of(c.genome)
	if len(c.plan.bound.actions) == 0 {
		verbs := c.states[genome.DecisionLobe][:verbCells]
		winner := c.now.Deed.Verb
		return Explanation{c.explainVerb(winner, cells), c.explainVerb(Verb(bestOther(verbs, int(winner))), cells)}
	}
	runnerUp := world.Action(bestOther(c.now.Scores[:], int(c.now.Action)))
	return Explanation{c.explainAction(c.now.Action, cells), c.explainAction(runnerUp, cells)}
}

func bestOther[T cmp.Ordered](levels []T, chosen int) int {
	best := (chosen + 1) % len(levels)
	for i, level := range levels {
		if i != chosen && level > levels[best] {
			best = i
		}
	}
	return best
}

func (c *Creature) explainAction(action world.Action, cells *names.Brain) Option {
	reasons := []Reason{{"feelings about " + cmp.Or(c.now.It.String(), "doing so"), int(c.now.Biases[action])}}
	for _, r := range c.plan.bound.actions {
		if offset := uint16(action) - r.first; offset < r.count {
			reasons = append(reasons, c.inputsOf(genome.Cell{Lobe: uint8(r.lobe), Index: r.cell + offset}, cells)...)
		}
	}
	return Option{action.String(), int(c.now.Scores[action]), ranked(reasons)}
}

func (c *Creature) explainVerb(verb Verb, cells *names.Brain) Option {
	reasons := c.inputsOf(genome.Cell{Lobe: genome.DecisionLobe, Index: uint16(verb)}, cells)
	return Option{verb.String(), int(c.states[genome.DecisionLobe][verb]), ranked(reasons)}
}

// inputsOf names what each of a cell's dendrites brings. The second class
// counts against, as it does in every decision lobe that the game shipped.
func (c *Creature) inputsOf(cell genome.Cell, cells *names.Brain) (reasons []Reason) {
	for _, link := range c.brain.LinksOf(cell) {
		name := cells.Cell(link.Source)
		if link.Gating != genome.Ungated {
			name += " " + names.Gatings.Name(int(link.Gating)) + " " + cells.Cell(link.Gate)
		}
		reasons = append(reasons, Reason{name, int(link.Contribution)})
	}
	for _, dendrite := range c.brain.DendritesOf(cell) {
		if dendrite.Contribution > 0 {
			reasons = append(reasons, Reason{c.conceptName(dendrite.Source, cells), int(dendrite.Contribution) * (1 - 2*dendrite.Class)})
		}
	}
	return reasons
}

// conceptName names a concept cell by the perceptions that it joins.
func (c *Creature) conceptName(cell genome.Cell, cells *names.Brain) string {
	if cell.Lobe != genome.ConceptLobe {
		return cells.Cell(cell)
	}
	var parts []string
	for _, dendrite := range c.brain.DendritesOf(cell) {
		parts = append(parts, cells.Cell(c.copiedFrom(dendrite.Source)))
	}
	slices.Sort(parts)
	return strings.Join(slices.Compact(parts), " and ")
}

// copiedFrom follows a perception cell back to the cell that it copies.
func (c *Creature) copiedFrom(cell genome.Cell) genome.Cell {
	if cell.Lobe != genome.PerceptionLobe {
		return cell
	}
	index := int(cell.Index)
	for i := genome.PerceptionLobe + 1; i < c.brain.Lobes(); i++ {
		if lobe := c.brain.Lobe(i); lobe.Gene().PerceptionLink != 0 {
			if index < lobe.Cells() {
				return genome.Cell{Lobe: uint8(i), Index: uint16(index)}
			}
			index -= lobe.Cells()
		}
	}
	return cell
}

// ranked sums the reasons that share a name and drops those that come to nothing.
func ranked(reasons []Reason) (merged []Reason) {
	for _, reason := range reasons {
		if i := slices.IndexFunc(merged, func(r Reason) bool { return r.Name == reason.Name }); i >= 0 {
			merged[i].Weight += reason.Weight
		} else {
			merged = append(merged, reason)
		}
	}
	merged = slices.DeleteFunc(merged, func(r Reason) bool { return r.Weight == 0 })
	slices.SortStableFunc(merged, func(a, b Reason) int { return cmp.Compare(b.Weight*b.Weight, a.Weight*a.Weight) })
	return merged
}

// freshSteps is how long a deed's dendrites stay susceptible enough to matter.
const freshSteps = 16

// freshDeed is the latest deed, and so the most susceptible, unless it is stale.
func (c *Creature) freshDeed() Deed {
	if c.now.Age-c.now.LastDeedAge > freshSteps {
		return Deed{}
	}
	return c.now.LastDeed
}

// Credit is the deed that took most of the credit for the last pet or slap.
// Its verb is Idle if the creature had done nothing in particular.
func (c *Creature) Credit() Deed { return c.now.Credit }
