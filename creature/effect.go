package creature

import (
	"math"
	"slices"

	"savannah/brain"
	"savannah/genome"
)

type effectKind uint8

const (
	onNothing   effectKind = iota
	onVerb                 // it moves a will cell
	onAppetite             // it holds back eating and wills overlooking, which is disgust
	onAttention            // it is a thing's cell in the attention lobe
	onReward               // it moves a cell that emits reward
)

// effect is what a tract's target does to the creature.
type effect struct {
	kind effectKind
	verb Verb
	noun Noun
	// The target's output is its total with its bias, times its polarity. Each point of that is worth gain.
	polarity, bias, gain float64
}

// points is what the effect comes to when the concepts bring a total.
func (e effect) points(total float64) float64 {
	output := func(total float64) float64 { return min(max(e.polarity*(e.bias+total), 0), 255) }
	return e.gain * (output(total) - output(0))
}

// attentionGain ranks a pull on attention, which only prepares a deed, below a lean of its size.
const attentionGain = 0.5

// effectOf follows the links from a target.
func (w *wiring) effectOf(target genome.Cell) effect {
	e := effect{polarity: w.polarity(target), bias: w.bias(target)}
	var gains [verbCells]float64
	for _, cell := range w.willCells() {
		gains[cell.verb] = float64(cell.weight) * w.gain(target, cell.Cell)
		if cell.Cell == target {
			e.bias = e.polarity * float64(w.restOf(cell))
		}
		if _, sayable := verbPhrases[cell.verb]; sayable && math.Abs(gains[cell.verb]) > math.Abs(e.gain) {
			e.kind, e.verb, e.gain = onVerb, cell.verb, gains[cell.verb]
		}
	}
	switch {
	case gains[Eat] < 0 && gains[Overlook] > 0:
		e.kind, e.gain = onAppetite, gains[Eat]
	case e.kind == onVerb:
	case target.Lobe == genome.AttentionLobe && target.Index < nounCells && Noun(target.Index).String() != "":
		e.kind, e.noun, e.gain = onAttention, Noun(target.Index), attentionGain
	case slices.ContainsFunc(w.rewardCells(), func(cell genome.Cell) bool { return w.gain(target, cell) > 0 }):
		e.kind, e.gain = onReward, 1
	}
	return e
}

// rewardCells lists the cells whose output emits reward.
func (w *wiring) rewardCells() (cells []genome.Cell) {
	for stage := range w.condition.Stage + 1 {
		for _, e := range w.genome.Express(w.condition.Sex, stage).Emitters {
			cell := genome.Cell{Lobe: e.Locus.Tissue, Index: uint16(e.Locus.Site) - brain.OutputSite}
			if e.Chemical == genome.Reward && !e.Invert && e.Locus.Organ == genome.BrainOrgan &&
				int(cell.Index) < min(genome.LocusCells, w.brain.Lobe(int(cell.Lobe)).Cells()) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
