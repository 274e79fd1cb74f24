package world

import "slices"

// Senses is all that a mind knows of one step. A level runs from 0 to 255 for
// the thesis's 0 to 1; a sense that a world lacks reads zero.
type Senses struct {
	Levels [SenseCount]uint8 `msgpack:"Levels"`
	Heard  Utterance         `msgpack:"Heard"`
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

	Nightfall      // 0 until midday ends, then rising evenly to 255 at dusk; 255 all night. In the valley it rises with Fatigue instead
	Darkness       // 0 by day, 128 at sunrise and sunset, 255 at night
	AirTemperature // what Temperature would settle at in the open, without exertion
	SinceScan      // 4 a step since the last look, around or in one direction
	SincePredator  // 4 a step since a predator was seen; 255 is long ago or never
	DenDistance    // 12 a square, as the animal reckons it; 0 only in the den
	CoverDistance  // 32 a square from the nearest Shelter seen, or a move since one was
	Variance       // of the animal's idea of where it is: 64 a square squared, so 3.2 a move
	Courted        // 255 while a partner has answered courtship and Mate would succeed

	// What the last step brought.
	Ate      // share of a full bite of fruit
	Drank    // share of a full drink
	Hurt     // health lost to a blow
	Sickened // health lost to poison or vomiting
	Mated
	Played
	Bumped    // tried to leave the map, or to pass a boulder or a current
	Failed    // the action had nothing to act on, or the body could not do it
	Nourished // what digestion got from the food, measured as Ate is; 0 if it does not nourish

	// The life cycle of a shared savannah.
	Size     // 255 is full grown
	Pregnant // how near the egg is to fully provisioned; 0 without one
	Crowding // 32 for each other creature in this square, and each square seen to hold any

	// The hand.
	Petted
	Slapped
	Carried
	Waved

	scalarCount = int(iota)
)

var scalarNames = []string{
	"always", "fat", "carbohydrate", "protein", "hydration", "temperature", "cleanliness", "health",
	"nightfall", "darkness", "air-temperature", "since-scan", "since-predator", "den-distance", "cover-distance", "variance", "courted",
	"ate", "drank", "hurt", "sickened", "mated", "played", "bumped", "failed", "nourished",
	"size", "pregnant", "crowding",
	"petted", "slapped", "carried", "waved",
}

// Field is something sensed in nine places: toward each Direction, where a
// level is the best value times nearness that lies that way, and in the
// animal's own square.
//
// Nearness is 255 in the own square and the eight around it, 170 two squares
// off and 85 three off. Water, Fruit and Cereal have the value of what they
// hold, Prey its worth as a share of the best, and Cover, Shade and Shelter
// their thickness. All else has value 1, so that a level above TwoOff means an
// adjacent square. A thing that is only imagined has a random value, mostly low.
type Field uint8

// The nearness of a square, by the moves that it takes to get there.
const (
	Adjacent = 255
	TwoOff   = 170
	ThreeOff = 85
)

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
	Partner   // a mate not yet tried; in a shared savannah, a fertile creature of the other sex (Here if adjacent)
	Den
	Landmark
	Edge
	Creature // any other creature
	Egg
	Toy
	Hand
	Machine // the teaching machine
	Shelter // protection from predators: the den (1), cover, shade or fruit
	Heading // 255 in the direction of the last move

	// A recalled field points to the one place of its kind that attracts the
	// animal most: its attraction (255 for the den) in the best direction, and
	// five eighths of that on either side. Here means that the animal reckons
	// it has arrived, which it may not have.
	RecalledWater
	RecalledFruit
	RecalledCereal
	RecalledDen

	// Seen only in the valley.
	Warmth // ground that warms a body; ground that cools it is Shade
	Cactus // it is Water too, to a body that carries a stone
	Stone  // it is a Toy too, to a body that carries none

	// Sensed only on the plains. The last three are Here if adjacent.
	Carrion       // a carcass, smelled in the dark too, and faintly from afar by a meat eater
	SmallCreature // how slight another creature looks: 0.5 if it is this one's match, and 0 at twice that
	Teeth         // how far another creature's teeth outgrow this one's
	Call          // another creature's call, heard in the dark too

	// FieldCount is the number of fields in all worlds together.
	FieldCount = int(iota)
)

var fieldNames = [FieldCount]string{
	"water", "fruit", "cereal", "prey", "ground-predator", "air-predator", "cover", "shade", "hazard",
	"bystander", "partner", "den", "landmark", "edge", "creature", "egg", "toy", "hand", "machine", "shelter", "heading",
	"recalled-water", "recalled-fruit", "recalled-cereal", "recalled-den",
	"warmth", "cactus", "stone",
	"carrion", "small-creature", "teeth", "call",
}

const fieldWidth = Directions + 1

// Rays is the number of rays in the valley's forward fan.
const Rays = 7

// The senses without a direction of the plains and the valley, which follow the fields.
const (
	Kin     Sense = Sense(scalarCount+FieldCount*fieldWidth) + iota // how like its own the likest gut in reach smells; 0 if a third of it differs
	Fatigue                                                         // energy spent: 255 is death
	Winter                                                          // 255 or 0
	Laden                                                           // 255 while it carries a stone
	Ray                                                             // the first of Rays, from the left: the nearness of what stops it

	firstColour = Ray + Rays

	// SenseCount is the number of senses in all worlds together.
	SenseCount = int(firstColour) + len(colouredFields)*fieldWidth
)

var laterNames = []string{"kin", "fatigue", "winter", "laden", "ray-1", "ray-2", "ray-3", "ray-4", "ray-5", "ray-6", "ray-7"}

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
		names = append(names, placeNames(field)...)
	}
	names = append(names, laterNames...)
	for _, f := range colouredFields {
		names = append(names, placeNames(f.String()+"-colour")...)
	}
	return names
}()

func placeNames(field string) []string { return append(compassNames(field), field+".here") }

func (s Sense) String() string { return senseNames[s] }

// SenseNamed finds a sense, such as "fat", "fruit.here" or "fruit.ne". A bare
// "fruit" gives the first of its eight directions.
func SenseNamed(name string) (Sense, bool) {
	i := indexOfName(senseNames, name)
	return Sense(i), i >= 0
}

// ComfortableSenses are those of a grown, healthy body that lacks nothing and sees nothing.
func ComfortableSenses() (s Senses) {
	for _, full := range [...]Sense{Always, Cleanliness, Health, Size, SincePredator} {
		s.Levels[full] = 255
	}
	for _, middling := range [...]Sense{Fat, Carbohydrate, Protein, Hydration, Temperature} {
		s.Levels[middling] = 128
	}
	return s
}
