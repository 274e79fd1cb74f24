package creature

import (
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// Verb is something to do, numbered as its cell in the verb and decision lobes.
type Verb uint8

// The verbs. Those from Eat on are the savannah's own.
const (
	Idle Verb = iota
	Push
	Pull
	Stop
	Approach
	Flee
	Get
	Drop
	Speak
	Rest
	West
	East
	Eat
	Drink
	Look
	_ // sav1 genomes reach this cell, so it stays without a meaning
	Clean
	LookAround
	Pause
	Wander // these three are a move, a fast move and a look that concern no thing
	Run
	Glance
	Overlook // takes no step: things like the one attended to go unnoticed for a while

	verbCells = genome.VerbCount
)

func (v Verb) String() string { return names.Verbs.Name(int(v)) }

// VerbNamed finds a verb by its name.
func VerbNamed(name string) (Verb, bool) {
	for v := range Glance + 1 {
		if v.String() == name && v != Look+1 {
			return v, true
		}
	}
	return Idle, false
}

// Deed is a verb and the thing, if any, that it is done to.
type Deed struct {
	Verb Verb `msgpack:"Verb"`
	Noun Noun `msgpack:"Noun"`
}

func (d Deed) String() string { return strings.TrimSpace(d.Verb.String() + " " + d.Noun.String()) }

// Possible reports whether the body can do this verb to this thing.
func (d Deed) Possible() bool {
	switch d.Verb {
	case Approach, Flee, Look:
		return d.Noun != Nothing
	case Stop, Rest, Clean, LookAround, Pause, Wander, Run, Glance:
		return d.Noun == Nothing
	case Pull:
		return d.Noun == OtherCreature
	default:
		return d.Verb != Idle && things[d.Noun].useVerb == d.Verb
	}
}

// actionFor is the action that carries out a verb on the attended thing.
func actionFor(verb Verb, attended sighting, heading world.Direction, s *world.Senses) (world.Action, bool) {
	switch verb {
	case Stop:
		return world.Freeze, true
	case Rest:
		return world.Sleep, true
	case West:
		return world.Move.Toward(6), true
	case East:
		return world.Move.Toward(2), true
	case Clean:
		return world.Clean, true
	case LookAround:
		return world.LookAround, true
	case Pause:
		return world.Rest, true
	case Wander:
		return world.Move.Toward(heading), true
	case Run:
		return world.MoveFast.Toward(heading), true
	case Glance:
		return world.Look.Toward(heading), true
	case Idle, Drop, Speak, Overlook, Overlook + 1:
		return world.Rest, false
	}
	if attended.noun == Nothing {
		return world.Rest, false
	}
	switch verb {
	case Flee:
		return world.MoveFast.Toward(attended.toward.Turn(world.Directions / 2)), attended.seen()
	case Look:
		return world.Look.Toward(attended.toward), attended.away > 0
	case Approach:
		return world.Move.Toward(attended.toward), attended.here == 0
	default:
		return actionToUse(verb, attended, s)
	}
}

// actionToUse is the action that handles a thing, or that walks to it first.
func actionToUse(verb Verb, attended sighting, s *world.Senses) (world.Action, bool) {
	thing := &things[attended.noun]
	switch {
	case verb >= Eat && verb != thing.useVerb:
		return world.Rest, false
	case attended.here == 0:
		return world.Move.Toward(attended.toward), true
	case attended.noun == OtherCreature && (verb == Pull || s.Levels[world.Courted] == 0):
		return world.Court, true
	default:
		return thing.use, thing.useVerb != Idle
	}
}

// fixedDeeds holds what each undirected action is, whatever the attention.
var fixedDeeds = func() (deeds [world.ActionCount]Deed) {
	for noun, thing := range things {
		if thing.useVerb != Idle {
			deeds[thing.use] = Deed{thing.useVerb, Noun(noun)}
		}
	}
	deeds[world.Court] = Deed{Pull, OtherCreature}
	deeds[world.Freeze] = Deed{Verb: Stop}
	deeds[world.Sleep] = Deed{Verb: Rest}
	deeds[world.Clean] = Deed{Verb: Clean}
	deeds[world.LookAround] = Deed{Verb: LookAround}
	deeds[world.Rest] = Deed{Verb: Pause}
	return deeds
}()

// deedOf is the inverse of actionFor: what an action amounts to.
func deedOf(action world.Action, attended sighting) Deed {
	kind, d, directed := action.Split()
	if !directed {
		return fixedDeeds[action]
	}
	facing := attended.away > 0 && eighthsApart(d, attended.toward) <= 1
	switch {
	case kind == world.Look && facing:
		return Deed{Look, attended.noun}
	case kind != world.Look && facing && attended.here == 0:
		return Deed{Approach, attended.noun}
	case kind == world.MoveFast && attended.seen() && eighthsApart(d, attended.toward) >= 3:
		return Deed{Flee, attended.noun}
	}
	// Wander, Run and Glance are in the order of Move, MoveFast and Look.
	return Deed{Verb: Wander + Verb(kind/world.Directions)}
}

func eighthsApart(a, b world.Direction) int {
	gap := int(a.Turn(-int(b)))
	return min(gap, world.Directions-gap)
}
