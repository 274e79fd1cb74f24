package world

import "slices"

// Senses is all that a mind knows of one step. A level runs from 0 to 255 for
// the thesis's 0 to 1; a sense that a world lacks reads zero.
type Senses struct {
	Levels [SenseCount]uint8
	Heard  Utterance
}

// Sense is an index into Senses.Levels. Files refer to senses by name.
type Sense uint16

// The senses without a direction.
const (
	Always Sense = iota // 255, as a bias

	Fat
	Carbohydrate
	Protein
	Hydration
	Temperature
	Cleanliness
	Health

	Nightfall     // nearness of night: rises through the afternoon, 255 all night
	Darkness      // 0 by day, 128 at sunrise and sunset, 255 at night
	SinceScan     // time since the last look around
	SincePredator // time since a predator was seen; 255 is long ago or never
	DenDistance   // as the animal reckons it
	CoverDistance
	Variance // of the animal's idea of where it is
	Courted  // a mate in this square has answered courtship

	// What the last step brought.
	Ate
	Drank
	Hurt
	Sickened
	Mated
	Played
	Bumped // tried to leave the map
	Failed // the action had nothing to act on, or the body could not do it

	// The life cycle of a shared savannah.
	Size     // 255 is full grown
	Pregnant // how near the egg is to fully provisioned; 0 without one
	Crowding

	// The hand.
	Petted
	Slapped
	Carried
	Waved

	scalarCount = int(iota)
)

var scalarNames = []string{
	"always", "fat", "carbohydrate", "protein", "hydration", "temperature", "cleanliness", "health",
	"nightfall", "darkness", "since-scan", "since-predator", "den-distance", "cover-distance", "variance", "courted",
	"ate", "drank", "hurt", "sickened", "mated", "played", "bumped", "failed",
	"size", "pregnant", "crowding",
	"petted", "slapped", "carried", "waved",
}

// Field is something sensed in nine places: toward each Direction, where a
// level is the best value times nearness that lies that way, and in the
// animal's own square.
type Field uint8

// The fields: first what is seen, then what the map recalls.
const (
	Water Field = iota
	Fruit
	Cereal
	Prey
	GroundPredator
	AirPredator
	Cover
	Shade
	Hazard    // the thesis's dangerous place
	Bystander // the thesis's irrelevant animal
	Partner   // the thesis's mate; a fertile creature of the other sex in a shared savannah
	Den
	Landmark
	Edge
	Creature // any other creature
	Egg
	Toy
	Hand

	RecalledWater
	RecalledFruit
	RecalledCereal
	RecalledDen

	// FieldCount is the number of fields in all worlds together.
	FieldCount = int(iota)
)

var fieldNames = [FieldCount]string{
	"water", "fruit", "cereal", "prey", "ground-predator", "air-predator", "cover", "shade", "hazard",
	"bystander", "partner", "den", "landmark", "edge", "creature", "egg", "toy", "hand",
	"recalled-water", "recalled-fruit", "recalled-cereal", "recalled-den",
}

const fieldWidth = Directions + 1

// SenseCount is the number of senses in all worlds together.
const SenseCount = scalarCount + FieldCount*fieldWidth

func (f Field) String() string { return fieldNames[f] }

// Toward is the sense of the field in one direction.
func (f Field) Toward(d Direction) Sense { return Sense(scalarCount + int(f)*fieldWidth + int(d)) }

// Here is the sense of the field in the animal's own square.
func (f Field) Here() Sense { return f.Toward(0) + Directions }

// Ring returns a field's levels in the eight directions.
func (s *Senses) Ring(f Field) *[Directions]uint8 {
	return (*[Directions]uint8)(s.Levels[f.Toward(0):])
}

var senseNames = func() []string {
	names := slices.Clone(scalarNames)
	for _, field := range fieldNames {
		names = append(append(names, compassNames(field)...), field+".here")
	}
	return names
}()

func (s Sense) String() string { return senseNames[s] }

// SenseNamed finds a sense, such as "fat", "fruit.here" or "fruit.ne". A bare
// "fruit" gives the first of its eight directions.
func SenseNamed(name string) (Sense, bool) {
	i := indexOfName(senseNames, name)
	return Sense(i), i >= 0
}
