package training

import (
	"fmt"
	"slices"
	"strings"

	"savannah/creature"
)

// nouns are the things that an opportunity can be staged with.
var nouns = []creature.Noun{creature.Fruit, creature.Cereal, creature.Water, creature.Cover, creature.Shade, creature.Toy, creature.Hand}

var verbs = []creature.Verb{creature.Approach, creature.Flee, creature.Look, creature.Eat, creature.Drink, creature.Push}

// Deeds lists every deed that can be trained.
func Deeds() (deeds []creature.Deed) {
	for _, verb := range verbs {
		for _, noun := range nouns {
			if deed := (creature.Deed{Verb: verb, Noun: noun}); deed.Possible() {
				deeds = append(deeds, deed)
			}
		}
	}
	return deeds
}

// ParseDeed reads "VERB NOUN", such as "eat fruit", in any letter case.
func ParseDeed(phrase string) (creature.Deed, error) {
	words := strings.Fields(strings.ToLower(phrase))
	if len(words) != 2 {
		return creature.Deed{}, fmt.Errorf(`%q is not a verb and a noun, such as "eat fruit"`, phrase)
	}
	if words[0] == "play" {
		words[0] = creature.Push.String() // the game's word for it
	}
	verb, _ := creature.VerbNamed(words[0])
	noun, _ := creature.NounNamed(words[1])
	deed := creature.Deed{Verb: verb, Noun: noun}
	switch {
	case !slices.Contains(verbs, verb):
		return deed, fmt.Errorf("%q is not a verb that can be trained; choose from %s", words[0], list(verbs))
	case !slices.Contains(nouns, noun):
		return deed, fmt.Errorf("%q is not a thing that can be staged; choose from %s", words[1], list(nouns))
	case !deed.Possible():
		others := slices.DeleteFunc(Deeds(), func(d creature.Deed) bool { return d.Verb != verb })
		return deed, fmt.Errorf("a body cannot %s; try %s", deed, list(others))
	}
	return deed, nil
}

func list[T fmt.Stringer](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, ", ")
}
