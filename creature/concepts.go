package creature

import (
	"cmp"
	"strings"

	"savannah/brain"
	"savannah/genome"
)

// thingOf is the thing that a concept is about.
func thingOf(concept *brain.Concept) Noun {
	if concept.Thing >= nounCells {
		return Nothing
	}
	return Noun(concept.Thing)
}

// situationOf names a concept by its thing and its cues, as "fruit + red + morning".
func (w *wiring) situationOf(concept *brain.Concept) string {
	var parts []string
	if thing := thingOf(concept).String(); thing != "" {
		parts = append(parts, thing)
	}
	for _, cell := range concept.Cues {
		parts = append(parts, w.cueAt(cell).name)
	}
	return cmp.Or(strings.Join(parts, " + "), "at any time")
}

// Concept is a cell of a tract, with its situation and its target in words.
type Concept struct {
	brain.Concept
	Name string
}

// Concepts lists the cells of the creature's tracts that have learned something.
func (c *Creature) Concepts() (list []Concept) {
	w := newWiring(c)
	targets := map[genome.Cell]string{}
	for _, concept := range w.concepts {
		if targets[concept.Target] == "" {
			targets[concept.Target] = w.cells.Cell(concept.Target)
			if e := w.effectOf(concept.Target); e.kind == onVerb {
				targets[concept.Target] = e.verb.String()
			}
		}
		list = append(list, Concept{concept, w.situationOf(&concept) + " → " + targets[concept.Target]})
	}
	return list
}
