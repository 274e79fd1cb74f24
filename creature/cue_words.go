package creature

import (
	"slices"
	"strings"

	"savannah/world"
)

const (
	// cueWordCells is how many of the hand's words a creature can tell apart as cues.
	cueWordCells = 23
	// ringingSteps is how long a word or a name stays a cue: five seconds of play.
	ringingSteps = 20
	// anotherName is the one cue for all names but its own, which in a crowd would otherwise
	// take the cells of the words that it has been taught. No word has a space.
	anotherName = "another name"
)

// CueWord is a word that has a cell of its own, whatever it may come to mean.
type CueWord struct {
	Text  string `msgpack:"Text"`
	Fades uint32 `msgpack:"Fades"` // the age until which it rings in the ears
}

// Name is the word that the creature takes for its own name, or "".
func (c *Creature) Name() string { return c.condition.Name }

// SetName tells the creature which word is its own name.
func (c *Creature) SetName(name string) { c.condition.Name = name }

func (c *Creature) isCalled(text string) bool {
	return text != "" && strings.EqualFold(text, c.condition.Name)
}

// ring makes a word a cue. A new one takes a free cell, or that of the word longest unheard.
func (c *Creature) ring(text string) {
	words, fades := &c.condition.CueWords, c.condition.Age+ringingSteps
	if c.isCalled(text) {
		c.condition.NameFades = fades
		return
	}
	if !c.expressed.bound.cueWords || len(text) > world.MaxWordBytes {
		return
	}
	cell := slices.IndexFunc(*words, func(w CueWord) bool { return strings.EqualFold(w.Text, text) })
	switch {
	case cell >= 0:
	case len(*words) < cueWordCells:
		cell, *words = len(*words), append(*words, CueWord{})
	default:
		cell = slices.Index(*words, slices.MinFunc(*words, func(a, b CueWord) int { return int(a.Fades) - int(b.Fades) }))
	}
	(*words)[cell] = CueWord{text, fades}
}

// senseWords sets the sense of its own name, and then one for each cue word.
func (c *Creature) senseWords(levels []uint8) {
	levels[0] = levelIf(c.condition.Age < c.condition.NameFades)
	for i := range c.condition.CueWords {
		levels[1+i] = levelIf(c.condition.Age < c.condition.CueWords[i].Fades)
	}
}
