package training

import (
	"fmt"
	"slices"
	"strings"

	"savannah/creature"
	"savannah/world"
)

// Verb is something that an onlooker can see a body do.
type Verb uint8

// The verbs. Those from Clean on are plain actions, which are done to no thing.
const (
	Approach Verb = iota
	Flee
	Look
	Eat
	Drink
	Play
	Court
	Clean
	Rest
	Sleep
	Freeze
	LookAround
	Wander
	Run
)

var things = []creature.Noun{
	creature.Fruit, creature.Cereal, creature.Water, creature.Cover, creature.Shade, creature.Toy, creature.Hand, creature.OtherCreature,
	creature.Predator, creature.Prey, creature.Bystander, creature.Den, creature.Hazard, creature.Landmark, creature.Egg,
}

var verbs = [...]struct {
	name    string
	command creature.Verb   // the meaning of the word that asks for it
	action  world.Action    // unless it depends on the thing
	things  []creature.Noun // that it applies to
}{
	Approach:   {name: "approach", command: creature.Approach, things: things},
	Flee:       {name: "flee", command: creature.Flee, things: things},
	Look:       {name: "look", command: creature.Look, things: things},
	Eat:        {name: "eat", command: creature.Eat, things: []creature.Noun{creature.Fruit, creature.Cereal, creature.Prey}},
	Drink:      {"drink", creature.Drink, world.Drink, []creature.Noun{creature.Water}},
	Play:       {"play", creature.Push, world.Play, []creature.Noun{creature.Toy}},
	Court:      {"court", creature.Pull, world.Court, []creature.Noun{creature.OtherCreature}},
	Clean:      {"clean", creature.Clean, world.Clean, noThing},
	Rest:       {"rest", creature.Pause, world.Rest, noThing},
	Sleep:      {"sleep", creature.Rest, world.Sleep, noThing},
	Freeze:     {"freeze", creature.Stop, world.Freeze, noThing},
	LookAround: {"look-around", creature.LookAround, world.LookAround, noThing},
	Wander:     {"wander", creature.Wander, world.Move, noThing},
	Run:        {"run", creature.Run, world.MoveFast, noThing},
}

var noThing = []creature.Noun{creature.Nothing}

func (v Verb) String() string { return verbs[v].name }

// Deed is a verb with its thing, which is Nothing for a plain action.
type Deed struct {
	Verb  Verb
	Thing creature.Noun
}

func (d Deed) String() string { return strings.TrimSpace(d.Verb.String() + " " + d.Thing.String()) }

// Deeds lists every deed that can be trained.
func Deeds() (deeds []Deed) {
	for verb := range verbs {
		for _, thing := range verbs[verb].things {
			deeds = append(deeds, Deed{Verb(verb), thing})
		}
	}
	return deeds
}

// Plain reports whether the deed is done to no thing.
func (d Deed) Plain() bool { return d.Thing == creature.Nothing }

// inReach reports whether the deed's thing must be in the body's own square.
func (d Deed) inReach() bool { return d.Verb > Look && !d.Plain() }

func (d Deed) coloured() bool { return !d.Plain() && d.Thing.Field().Coloured() }

func parseDeed(words []string) (Deed, error) {
	phrase := strings.Join(words, " ")
	if len(words) == 0 || len(words) > 2 {
		return Deed{}, fmt.Errorf(`%.60q is not a deed, such as "eat fruit" or "clean"; put "when" before a cue`, phrase)
	}
	switch phrase {
	case "push toy": // the game's word for it
		phrase = "play toy"
	case "look around":
		phrase = "look-around"
	}
	all := Deeds()
	if i := slices.IndexFunc(all, func(d Deed) bool { return d.String() == phrase }); i >= 0 {
		return all[i], nil
	}
	others := slices.DeleteFunc(all, func(d Deed) bool { return d.Verb.String() != words[0] })
	switch {
	case len(others) == 0:
		var known []Verb
		for verb := range Run + 1 {
			known = append(known, verb)
		}
		return Deed{}, fmt.Errorf("%.40q is not a verb that can be trained; choose from %s", words[0], list(known))
	case len(words) == 1:
		return Deed{}, fmt.Errorf("%q needs a thing, as in %q", phrase, others[0])
	case others[0].Plain():
		return Deed{}, fmt.Errorf(`%q is done to no thing; put "when" before a cue`, words[0])
	case !slices.ContainsFunc(things, func(n creature.Noun) bool { return n.String() == words[1] }):
		return Deed{}, fmt.Errorf("%.40q is not a thing that can be staged; choose from %s", words[1], list(things))
	}
	return Deed{}, fmt.Errorf("a body cannot %s; try %s", phrase, list(others))
}

func list[T fmt.Stringer](items []T) string { return join(items, ", ") }

func join[T fmt.Stringer](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, separator)
}
