package world

import "savannah/internal/cache"

// Mind chooses what one body does. Hand-built, bred and outside minds all get
// the same senses, and none sees the world's true state.
type Mind interface {
	// Act is called once a step, in parallel with other minds. The senses are
	// valid only until it returns.
	Act(senses *Senses) Action
}

// Organism is a Mind with a chemistry of its own, which gates its body. A
// plain Mind has a body that is never hindered.
type Organism interface {
	Mind
	// Physiology is read after each Act.
	Physiology() Physiology
}

// Bulky is a Mind large enough to gain from having its state fetched into the cache before its turn.
type Bulky interface {
	Mind
	// Footprint adds the memory that Act uses. It may be called after Act, and must change nothing.
	Footprint(*cache.Footprint)
	// FetchDuringAct gives the next Act another mind's memory to ask for, a little at a time.
	FetchDuringAct([]cache.Span)
}

// Physiology is what a chemistry asks of its body. The world keeps the
// accounts, so in a lone life it can hinder a body but never help it.
type Physiology struct {
	Vigour    uint8 `msgpack:"Vigour"`    // chance in 255 that a strenuous action has the muscle energy it needs
	Digestion uint8 `msgpack:"Digestion"` // share in 255 of a bite that reaches the body's stores
	Growth    uint8 `msgpack:"Growth"`    // share in 255 of the fastest growth, which is paid for in food

	Fertile    bool  `msgpack:"Fertile"`    // able to sire or, in a female, receptive
	Conception uint8 `msgpack:"Conception"` // a female's chance in 255 of conceiving from a mating
	Laying     bool  `msgpack:"Laying"`     // lays the egg she carries, however little it holds
	Senescent  bool  `msgpack:"Senescent"`  // has stopped paying for the repair that keeps an ageing body young
	Dying      bool  `msgpack:"Dying"`      // the chemistry has killed the body

	Calling bool `msgpack:"Calling"` // makes its call, which carries only on the plains

	// Upkeep is the extra food, in thousandths of the normal need, that the
	// brain and genome burn in a shared savannah.
	Upkeep uint16 `msgpack:"Upkeep"`

	// Speech, if not nil, is heard by those nearby on the next step.
	Speech *Utterance `msgpack:"Speech"`
}

// Utterance is one or two words spoken aloud, a name called, or both.
type Utterance struct {
	Addressee string  `msgpack:"Addressee"` // the name called before the words, of up to MaxName characters, or empty
	Words     [2]Word `msgpack:"Words"`
	Speaker   Speaker `msgpack:"Speaker"`
}

// Word is a spoken word and, when the speaker demonstrates as it talks, the
// name of the verb or noun that it shows.
type Word struct {
	Text  string `msgpack:"Text"`
	Shown string `msgpack:"Shown"`
}

// Speaker is the kind of thing that spoke.
type Speaker uint8

// The speakers; Nobody marks silence.
const (
	Nobody Speaker = iota
	SpeakerHand
	SpeakerMachine
	SpeakerCreature
)
