package creature

import (
	"math/rand/v2"

	"savannah/biochem"
	"savannah/brain"
	"savannah/genome"
	"savannah/world"
)

// Creature is a living genome. One goroutine at a time may use it, though
// many may Clone it at once.
type Creature struct {
	genome    *genome.Genome
	meanings  *genome.Meanings // the genome's
	brain     *brain.Brain
	chemistry *biochem.Chemistry
	rng       rand.PCG
	expressed expressed
	condition Condition
	tended    bool // see SetTended

	// Each lobe's cells. Where a mutant lacks a lobe that the body uses, blank
	// cells that lead nowhere stand in.
	states, outputs [][]uint8
	// partial is working space for the senses less what is overlooked.
	partial world.Senses
}

// expressed is what the genes expressed so far ask of the body. It is replaced,
// never changed in place, so clones share it.
type expressed struct {
	stimuli      []*genome.Stimulus // by event
	bound        bindings
	actions      uint64 // a bit for each that the genome's tag has
	decisionRest uint8
	upkeep       uint16
}

// Condition is all that changes in a creature outside its brain and chemistry.
type Condition struct {
	Sex   genome.Sex   `msgpack:"Sex"`
	Stage genome.Stage `msgpack:"Stage"`
	Age   uint32       `msgpack:"Age"` // in steps
	Loci  bodyLoci     `msgpack:"Loci"`

	Gamete          bool              `msgpack:"Gamete"`
	Laying          bool              `msgpack:"Laying"`
	NextInvoluntary uint32            `msgpack:"NextInvoluntary"`
	Dreams          []genome.Instinct `msgpack:"Dreams"` // waiting for the next sleep

	RecentlySeen [4]nounSet      `msgpack:"RecentlySeen"`
	Attended     Noun            `msgpack:"Attended"`
	Heading      world.Direction `msgpack:"Heading"`
	Action       world.Action    `msgpack:"Action"`
	Deed         Deed            `msgpack:"Deed"`
	LastDeed     Deed            `msgpack:"LastDeed"` // the latest that was more than idling or wandering
	LastDeedAge  uint32          `msgpack:"LastDeedAge"`
	Credit       Deed            `msgpack:"Credit"` // what the last pet or slap followed
	// Scores and, within them, what the verbs added.
	Scores scores `msgpack:"Scores"`
	Biases scores `msgpack:"Biases"`

	Words      lexicon         `msgpack:"Words"`
	Speech     world.Utterance `msgpack:"Speech"`
	NextRemark uint32          `msgpack:"NextRemark"`

	Name       string     `msgpack:"Name"`
	NameFades  uint32     `msgpack:"NameFades"` // the age until which it rings in the ears
	CueWords   []CueWord  `msgpack:"CueWords"`
	Overlooked overlooked `msgpack:"Overlooked"`
}

// Hatch grows a baby, which dreams its instincts. The same arguments always
// give the same creature.
func Hatch(g *genome.Genome, sex genome.Sex, seed uint64) *Creature {
	c := grow(g, sex, genome.Baby, seed)
	c.dream()
	return c
}

// Act thinks for one step and returns the action chosen.
func (c *Creature) Act(s *world.Senses) world.Action {
	c.Perceive(s)
	c.brain.Tick()
	c.chemistry.Tick()
	return c.Choose(s)
}

// Genome is what the creature grew from.
func (c *Creature) Genome() *genome.Genome { return c.genome }

// Sex is the sex whose genes the creature expresses.
func (c *Creature) Sex() genome.Sex { return c.condition.Sex }

// Stage is the stage of life that the creature has reached.
func (c *Creature) Stage() genome.Stage { return c.condition.Stage }

// Age is the number of steps that the creature has lived.
func (c *Creature) Age() int { return int(c.condition.Age) }

// Deed is what its last action amounted to.
func (c *Creature) Deed() Deed { return c.condition.Deed }

// Brain is the creature's brain, for looking at between steps.
func (c *Creature) Brain() *brain.Brain { return c.brain }

// Chemistry is the creature's chemistry, for looking at between steps.
func (c *Creature) Chemistry() *biochem.Chemistry { return c.chemistry }

// SetLearning freezes or frees the brain's weights and wiring.
func (c *Creature) SetLearning(on bool) { c.brain.SetLearning(on) }
