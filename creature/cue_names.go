package creature

import (
	"strings"

	"savannah/brain"
	"savannah/genome"
	"savannah/world"
)

type cueKind uint8

const (
	circumstanceCue cueKind = iota
	colourCue
	wordCue
)

// cue is what one of a tract's cue cells stands for.
type cue struct {
	kind  cueKind
	name  string
	level uint8 // its output when it holds
	// Two circumstances with one cause are opposites, of which one holds at a time.
	cause genome.Cell
}

// excludes reports whether two cues cannot hold at once.
func (c *cue) excludes(other *cue) bool {
	return c != other && c.kind == other.kind && (c.kind == colourCue || c.kind == circumstanceCue && c.cause == other.cause)
}

// chance is how often a cue is taken to hold when nothing is said of it.
func (c *cue) chance() float64 {
	return [...]float64{circumstanceCue: .5, colourCue: 1 / float64(colourCount), wordCue: 0}[c.kind]
}

// cueAt follows a cue cell back to the sense of a colour or a word. Any other goes by its label.
func (w *wiring) cueAt(cell genome.Cell) *cue {
	if known, found := w.cues[cell]; found {
		return known
	}
	c := &cue{name: strings.ReplaceAll(w.cells.Cell(cell), "-", " "), level: 255, cause: cell}
	for _, link := range append([]brain.LinkDendrite{{Source: cell, Weight: 1}}, w.brain.LinksOf(cell)...) {
		if link.Weight <= 0 {
			continue
		}
		if c.level, c.cause = uint8(255*min(link.Weight, 1)), link.Source; w.isBias(link.Source) {
			c.cause = link.Gate
		}
		switch sense, _ := boundTo(w.expressed.bound.inner, link.Source); {
		case sense == ownName:
			c.kind, c.name = wordCue, "its name"
		case sense >= firstCueWord && sense-firstCueWord < len(w.condition.CueWords):
			if c.kind, c.name = wordCue, w.condition.CueWords[sense-firstCueWord].Text; c.name != anotherName {
				c.name = quoted(c.name)
			}
		case sense >= firstColour && sense < ownName:
			c.kind, c.name = colourCue, (world.Red + world.Colour((sense-firstColour)%colourCount)).String()
		}
	}
	w.cues[cell] = c
	return c
}

func quoted(word string) string { return "“" + word + "”" }
