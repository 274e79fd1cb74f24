package training

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"savannah/world"
)

// Cue is a circumstance of a lesson, spelled as in one.
type Cue string

// The cues, apart from the colours and the words.
const (
	Morning   Cue = "morning"
	Evening   Cue = "evening"
	Hungry    Cue = "hungry"
	Sated     Cue = "sated"
	Alone     Cue = "alone"
	InCompany Cue = "in-company"
	InCover   Cue = "in-cover"
	InOpen    Cue = "in-open"

	HearsName        Cue = hears + "name"
	HearsAnotherName Cue = hears + "another-name"

	hears = "hears:"
)

// Hears is the cue of a word that the hand says.
func Hears(word string) Cue { return Cue(hears + word) }

func (c Cue) String() string { return string(c) }

// Colours lists the cues for a thing's colour.
func Colours() (cues []Cue) {
	for colour := world.Red; colour <= world.Purple; colour++ {
		cues = append(cues, Cue(colour.String()))
	}
	return cues
}

// Families lists the sets of cues of which only one can hold at a time. The
// words are in none.
func Families() [][]Cue {
	return [][]Cue{Colours(), {Morning, Evening}, {Hungry, Sated}, {Alone, InCompany}, {InCover, InOpen}, {HearsName, HearsAnotherName}}
}

// Cues lists every cue, with "hears:WORD" for all the words.
func Cues() []Cue { return append(slices.Concat(Families()...), Hears("WORD")) }

// word is the word that is heard, if the cue is one and is not a name.
func (c Cue) word() (string, bool) {
	word, heard := strings.CutPrefix(string(c), hears)
	return word, heard && c != HearsName && c != HearsAnotherName
}

func (c Cue) check() error {
	if word, heard := c.word(); heard {
		return CheckWord(word)
	}
	if !slices.Contains(Cues(), c) {
		return fmt.Errorf("%.40q is not a cue; choose from %s", c, list(Cues()))
	}
	return nil
}

// CheckWord refuses a word that the hand cannot say.
func CheckWord(word string) error {
	unsayable := func(r rune) bool { return r == unicode.ReplacementChar || r == ' ' || !unicode.IsPrint(r) }
	if word == "" || len(word) > world.MaxWordBytes || strings.ContainsFunc(word, unsayable) {
		return fmt.Errorf(`%.40q cannot be said; give one word of 1 to %d bytes, as in "hears:zog"`, word, world.MaxWordBytes)
	}
	return nil
}
