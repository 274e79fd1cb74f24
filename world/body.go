package world

import (
	"savannah/internal/cache"
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// ID names a body, an animal or an item for as long as its world lasts. An egg
// and the body that hatches from it share one. No ID is zero.
type ID uint64

// Sex is a body's sex. The animal of a lone life is male.
type Sex uint8

// The sexes.
const (
	Male Sex = iota
	Female
)

func (s Sex) String() string { return [...]string{"male", "female"}[s] }

// Stores are fat, carbohydrate, protein and water, in the order of their
// senses, each as a share of what the body can hold.
type Stores [4]Fixed

const carbohydrateStore, waterStore = 1, 3

// MaxStock is the highest Stock of a Body.
const MaxStock = 3

// Body is the whole state of one creature's body.
type Body struct {
	ID      ID        `msgpack:"ID"`
	Sex     Sex       `msgpack:"Sex"`
	Stock   uint8     `msgpack:"Stock"` // from its mother, up to MaxStock; only bodies of one stock can mate
	Age     int       `msgpack:"Age"`   // in steps
	At      Point     `msgpack:"At"`
	From    Point     `msgpack:"From"` // now, and before the last step
	Heading Direction `msgpack:"Heading"`
	Held    bool      `msgpack:"Held"` // by the hand
	Anatomy Anatomy   `msgpack:"Anatomy"`

	Spared   int  `msgpack:"Spared,omitempty"`   // steps of its Age that do not wear it
	Celibate bool `msgpack:"Celibate,omitempty"` // it breeds only when it is paired

	Stores      Stores    `msgpack:"Stores"`
	Temperature Fixed     `msgpack:"Temperature"`
	Cleanliness Fixed     `msgpack:"Cleanliness"`
	Health      Fixed     `msgpack:"Health"`
	Injury      Fixed     `msgpack:"Injury"` // permanent
	Wear        Fixed     `msgpack:"Wear"`   // what age takes from health
	Size        Fixed     `msgpack:"Size"`   // 1 is full grown
	Doses       [4]Dose   `msgpack:"Doses"`
	Fatigue     Fixed     `msgpack:"Fatigue"` // energy spent, in the valley
	Laden       bool      `msgpack:"Laden"`   // with a stone
	Wellbeing   Wellbeing `msgpack:"Wellbeing"`
	Meals       Meals     `msgpack:"Meals"`

	Senses Senses `msgpack:"Senses"` // what the mind was last given
	Chosen Action `msgpack:"Chosen"` // what it asked for
	Action Action `msgpack:"Action"` // what the body did
	Map    Map    `msgpack:"Map"`

	// What the next senses will report.
	Felt          [scalarCount - int(SinceScan)]uint8 `msgpack:"Felt"` // by sense, from SinceScan on
	Heard         Utterance                           `msgpack:"Heard"`
	Said          Utterance                           `msgpack:"Said"`
	Physiology    Physiology                          `msgpack:"Physiology"` // as last read; Speech is in Said
	Receptive     bool                                `msgpack:"Receptive"`
	Courting      ID                                  `msgpack:"Courting"`      // the partner that has answered courtship
	CourtshipEnds int                                 `msgpack:"CourtshipEnds"` // the age at which that lapses
	Matings       int                                 `msgpack:"Matings"`
	Unmated       uint8                               `msgpack:"Unmated"` // steps spent looking for a mate, on the plains
	Pregnancy     Embryo                              `msgpack:"Pregnancy"`

	Random Stream `msgpack:"Random"`
}

// body is a Body with its mind, and what lasts no longer than a step.
type body struct {
	Body
	mind     Mind
	organism Organism // the mind, if it is one
	bulky    Bulky    // likewise
	norn     Norn     // likewise
	vision   vision   // for the reach of its sight
	view     sighting // working space, which would escape to the heap through vision
	colour   Colour
	physique physique
	killer   ID    // if a bite has killed it
	struck   Cause // by the last blow of this step
	death    Cause
	trace    *trace

	dueMemories [1]cache.Span   // the map, if the next step will review it
	footprint   cache.Footprint // of the mind, when it was last asked
}

// unhindered is the physiology of a plain Mind.
var unhindered = Physiology{Vigour: 255, Digestion: 255, Growth: 255, Fertile: true, Conception: 255}

// NewBody returns a healthy, full-grown body, to adjust and give to Add.
func NewBody(sex Sex, age int) Body {
	b := Body{
		Sex: sex, Age: age, Anatomy: StandardAnatomy(), Size: One, Health: One, Cleanliness: One, Temperature: One / 2,
		Stores: Stores{firstStores, firstStores, firstStores, firstStores},
		Chosen: Rest, Action: Rest, Physiology: unhindered,
	}
	*b.felt(SincePredator) = 255
	return b
}

func (b *Body) felt(s Sense) *uint8 { return &b.Felt[s-SinceScan] }

// feel adds to what the body will sense of this step.
func (b *Body) feel(s Sense, level uint8) { *b.felt(s) = fixed.Saturate(int(*b.felt(s)) + int(level)) }

func (b *body) marks() space.Marks {
	m := markCreature | markCoat<<(b.colour-Red)
	if b.Receptive {
		m |= suitorMark(b.Stock, b.Sex)
	}
	if b.Physiology.Calling {
		m |= markCalling
	}
	if b.Said.Speaker != Nobody {
		m |= markSpeaking
	}
	return m
}

// partnerMark is the mark of those that the body could mate with.
func (b *Body) partnerMark() space.Marks { return suitorMark(b.Stock, b.Sex^1) }

func suitorMark(stock uint8, sex Sex) space.Marks { return markSuitor << (2*stock + uint8(sex)) }
