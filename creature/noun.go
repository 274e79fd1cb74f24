package creature

import (
	"encoding/binary"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// Noun is a kind of thing, numbered as its cell in the source, noun and
// attention lobes.
type Noun uint8

// The things that a creature can attend to. Nothing is the game's "self".
const (
	Nothing       Noun = 0
	Hand          Noun = 1
	Water         Noun = 3
	Cereal        Noun = 4
	Egg           Noun = 5
	Fruit         Noun = 6
	Bystander     Noun = 10
	Toy           Noun = 13
	Cover         Noun = 17
	Shade         Noun = 18
	Den           Noun = 19
	Prey          Noun = 20
	Hazard        Noun = 21
	Landmark      Noun = 22
	Predator      Noun = 23
	OtherCreature Noun = 36

	nounCells = genome.NounCount
)

// thing says how a noun is seen and what using it means.
type thing struct {
	fields  []world.Field // the first in sight is the one attended to
	useVerb Verb          // Idle if it has no use
	use     world.Action
}

var things = [nounCells]thing{
	Hand:          {fields: []world.Field{world.Hand}},
	Water:         {[]world.Field{world.Water}, Drink, world.Drink},
	Cereal:        {[]world.Field{world.Cereal}, Eat, world.EatCereal},
	Egg:           {fields: []world.Field{world.Egg}},
	Fruit:         {[]world.Field{world.Fruit}, Eat, world.EatFruit},
	Bystander:     {fields: []world.Field{world.Bystander}},
	Toy:           {[]world.Field{world.Toy}, Push, world.Play},
	Cover:         {fields: []world.Field{world.Cover}},
	Shade:         {fields: []world.Field{world.Shade}},
	Den:           {fields: []world.Field{world.Den}},
	Prey:          {[]world.Field{world.Prey}, Eat, world.Pounce},
	Hazard:        {fields: []world.Field{world.Hazard}},
	Landmark:      {fields: []world.Field{world.Landmark}},
	Predator:      {fields: []world.Field{world.GroundPredator, world.AirPredator}},
	OtherCreature: {[]world.Field{world.Partner, world.Creature}, Push, world.Mate},
}

// String is the noun's name, or "" for a cell that means nothing here.
func (n Noun) String() string {
	if things[n].fields == nil {
		return ""
	}
	return names.Objects.Name(int(n))
}

// NounNamed finds a noun by its name.
func NounNamed(name string) (Noun, bool) {
	for n := range Noun(nounCells) {
		if name != "" && n.String() == name {
			return n, true
		}
	}
	return Nothing, false
}

// nounSet has one bit for each noun.
type nounSet uint64

// fieldNouns inverts things, so that one pass over the fields finds every noun in sight.
var fieldNouns = func() (nouns [world.FieldCount]nounSet) {
	for n, thing := range things {
		for _, field := range thing.fields {
			nouns[field] = 1 << n
		}
	}
	return nouns
}()

func nounsInSight(s *world.Senses) (seen nounSet) {
	for field, noun := range &fieldNouns {
		// Branch-free, because what is in sight is unpredictable.
		levels := binary.LittleEndian.Uint64(s.Ring(world.Field(field))[:]) | uint64(s.Levels[world.Field(field).Here()])
		seen |= noun & nounSet(int64(levels|-levels)>>63)
	}
	return seen
}

// sighting is where a thing appears to be.
type sighting struct {
	noun   Noun
	field  world.Field
	here   uint8 // its level in the creature's own square
	away   uint8 // its best level elsewhere
	toward world.Direction
}

func (s sighting) seen() bool { return s.here|s.away != 0 }

// locate finds a thing. Ties, and a thing not in sight, favour the heading, so
// that no compass point is special.
func locate(s *world.Senses, noun Noun, heading world.Direction) sighting {
	found := sighting{noun: noun, toward: heading}
	for _, field := range things[noun].fields {
		found.field, found.here = field, s.Levels[field.Here()]
		found.toward, found.away = s.Strongest(field, heading)
		if found.seen() {
			break
		}
	}
	return found
}

// Field is the first of the fields in which the thing is seen. The noun must have a name.
func (n Noun) Field() world.Field { return things[n].fields[0] }

// Use is the action that eats, drinks or plays with the thing, if any does.
func (n Noun) Use() world.Action { return things[n].use }
