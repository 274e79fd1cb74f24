package training

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"savannah/creature"
	"savannah/world"
)

// Lesson is a deed, or a chain of deeds in order, under some cues. Whatever it
// leaves unsaid varies at random from one staging to the next.
type Lesson struct {
	Deeds []Deed
	Cues  []Cue
}

// The limits of a Lesson.
const (
	MostLinks = 4
	MostCues  = 2
)

// When is the lesson of doing the deed under some cues.
func (d Deed) When(cues ...Cue) Lesson { return Lesson{[]Deed{d}, cues} }

func (l Lesson) String() string {
	if len(l.Cues) == 0 {
		return join(l.Deeds, " then ")
	}
	return strings.TrimSpace(join(l.Deeds, " then ") + " when " + join(l.Cues, " and "))
}

func (l Lesson) has(cue Cue) bool { return slices.Contains(l.Cues, cue) }

func (l Lesson) about(thing creature.Noun) bool {
	return slices.ContainsFunc(l.Deeds, func(d Deed) bool { return d.Thing == thing })
}

// ParseLesson reads "DEED", "DEED when CUE" or "DEED when CUE and CUE" in any letter
// case, where a DEED may be several joined by "then". It refuses what cannot be staged.
func ParseLesson(text string) (l Lesson, err error) {
	words := strings.Fields(strings.ToLower(text))
	var cues []string
	if when := slices.Index(words, "when"); when >= 0 {
		if words, cues = words[:when], words[when+1:]; len(cues)%2 == 0 {
			return l, errors.New(`"when" must be followed by a cue, or by two with "and" between them`)
		}
	}
	for i, cue := range cues {
		if i%2 == 0 {
			l.Cues = append(l.Cues, Cue(cue))
		} else if cue != "and" {
			return l, fmt.Errorf(`cues are joined by "and", not by %.40q`, cue)
		}
	}
	for more := true; more && len(l.Deeds) <= MostLinks; {
		end := slices.Index(words, "then")
		if more = end >= 0; !more {
			end = len(words)
		}
		deed, err := parseDeed(words[:end])
		if err != nil {
			return l, err
		}
		l.Deeds, words = append(l.Deeds, deed), words[min(end+1, len(words)):]
	}
	return l, l.Check(false)
}

// Check refuses a lesson that cannot be staged, in the savannah or the valley.
func (l Lesson) Check(valley bool) error {
	if len(l.Deeds) == 0 || len(l.Deeds) > MostLinks {
		return fmt.Errorf("a lesson has from 1 to %d deeds", MostLinks)
	}
	if len(l.Cues) > MostCues {
		return fmt.Errorf("a lesson has at most %d cues", MostCues)
	}
	for i, deed := range l.Deeds {
		if int(deed.Verb) >= len(verbs) || !slices.Contains(verbs[deed.Verb].things, deed.Thing) {
			return errors.New("a body cannot do that deed")
		}
		if err := deed.checkAfter(l.Deeds[:i]); err != nil {
			return err
		}
	}
	for i, cue := range l.Cues {
		if err := cue.check(); err != nil {
			return err
		}
		if cause := l.obstacle(cue, l.Cues[:i], valley); cause != "" {
			return fmt.Errorf("%q cannot be staged: %s", l, cause)
		}
	}
	return nil
}

// checkAfter refuses a link that cannot follow some others in a chain.
func (d Deed) checkAfter(earlier []Deed) error {
	for _, before := range earlier {
		switch {
		case before == d:
			return fmt.Errorf("%q comes twice in the chain", d)
		case before.Thing == d.Thing && !d.Plain() && before.Verb != Look && (before.Verb != Approach || !d.inReach()):
			return fmt.Errorf("the creature cannot %s once it has been made to %s", d, before)
		}
	}
	return nil
}

// obstacle says why a cue cannot hold throughout the lesson, if it cannot.
func (l Lesson) obstacle(cue Cue, earlier []Cue, valley bool) string {
	for _, family := range Families() {
		if i := slices.IndexFunc(earlier, func(c Cue) bool { return slices.Contains(family, c) }); i >= 0 && slices.Contains(family, cue) && earlier[i] != cue {
			return fmt.Sprintf("%s and %s cannot both hold", earlier[i], cue)
		}
	}
	_, isColour := world.ColourNamed(string(cue))
	switch {
	case slices.Contains(earlier, cue):
		return fmt.Sprintf("%s is given twice", cue)
	case isColour && !slices.ContainsFunc(l.Deeds, Deed.coloured):
		return "only fruit, cereal, a toy or a creature has a colour"
	case (cue == Alone || cue == InCompany) && l.about(creature.OtherCreature):
		return "the other creature is company itself, whenever it is in sight"
	case cue == InCover && l.about(creature.Cover):
		return "the cover that the creature is in would be the nearest"
	case cue == InCover && !l.coverable():
		return "no square is both water and cover"
	case (cue == Morning || cue == Evening) && valley:
		return "the valley has no time of day"
	}
	return ""
}

// coverable reports whether the body can be in cover for the whole lesson.
func (l Lesson) coverable() bool {
	return !l.about(creature.Cover) && !slices.Contains(l.Deeds, Deed{Drink, creature.Water})
}
