package versions_test

import (
	"reflect"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/saves/form/formtest"
	"savannah/saves/versions"
	"savannah/world"
)

// describer says what the saved numbers mean, wherever their types do not.
func describer(roots map[string]reflect.Type) formtest.Describer {
	senses, actions := formtest.Names(world.Sense.String), formtest.Names(world.Action.String)
	sensesFrom := func(first world.Sense) map[int]string {
		return formtest.Names(func(n world.Sense) string { return (first + n).String() })
	}
	return formtest.Describer{
		StandsFor: map[reflect.Type]reflect.Type{reflect.TypeFor[msgpack.RawMessage](): roots[versions.WildRun]},
		Enums: map[reflect.Type]map[int]string{
			reflect.TypeFor[genome.Sex]():      {0: "either", int(genome.Male): "male", int(genome.Female): "female"},
			reflect.TypeFor[genome.Stage]():    formtest.Names(names.Stage),
			reflect.TypeFor[genome.Chemical](): nil, // a genome gives each its meaning
			reflect.TypeFor[world.Species]():   formtest.Names(animalName),
			reflect.TypeFor[world.Speaker](): {
				int(world.Nobody): "nobody", int(world.SpeakerHand): "hand", int(world.SpeakerMachine): "machine", int(world.SpeakerCreature): "creature",
			},
		},
		Places: map[string]formtest.Places{
			"Senses.Levels":    {Enum: "Sense", Names: senses},
			"Body.Felt":        {Enum: "FeltSense", Names: sensesFrom(world.SinceScan)},
			"Body.Stores":      {Enum: "Store", Names: sensesFrom(world.Fat)},
			"Condition.Scores": {Enum: "Action", Names: actions},
			"Condition.Biases": {Enum: "Action", Names: actions},
		},
	}
}

// animalName stops where a Species would run on into the other things that can be seen.
func animalName(s world.Species) string {
	for earlier := range s + 1 {
		if earlier.Field() == world.Creature {
			return ""
		}
	}
	return s.String()
}
