package view

import (
	"slices"
	"strings"

	"savannah/genome"
	"savannah/world"
)

// CreatureDetails is what can be seen by looking into one creature. A hand-built mind
// has Systems where a bred one has a brain, drives and chemicals.
type CreatureDetails struct {
	ID      ID
	Summary string // its stage, sex and age
	Doing   string
	Feeling string
	Mood    float64 // -1 to 1
	Credit  Credit

	Body      []Reading
	Drives    []Trace
	Chemicals []Trace
	Systems   []Trace
	Injected  []Trace  // the chemical that was last injected, if any
	Choices   []Choice // the winner, then the runner-up
	Upset     string   // why the winner won, if its score did not decide
	Habits    Habits
	Brain     Brain
	Senses    world.Senses
	SensedAt  world.Point // where it stood, before it acted
	Map       Map
	Words     []Word
}

// Reading is a named level, from 0 to 1 unless it can count against something.
type Reading struct {
	Name  string
	Level float64
}

// TraceLength is how many steps a trace looks back.
const TraceLength = 240

// Trace is a level over the last steps, oldest first and never empty.
type Trace struct {
	Name   string
	Levels []uint8
}

// Now is the latest level.
func (t Trace) Now() Reading { return Reading{t.Name, float64(t.Levels[len(t.Levels)-1]) / 255} }

// Credit says what the last pet or slap was taken to be about.
type Credit struct {
	Step   world.Time // 0 if there has been none
	Petted bool
	Spoken bool // it was "yes" or "no", and no touch
	Deed   string
}

// Label leads up to the deed.
func (c Credit) Label() string {
	return map[[2]bool]string{{true, false}: "Petted for", {false, false}: "Slapped for", {true, true}: "Praised for", {false, true}: "Scolded for"}[[2]bool{c.Petted, c.Spoken}]
}

// Habits is what a creature has learned.
type Habits struct {
	List []Reading // the strongest first; one that holds a deed back is below zero
	Note string
}

// Mention reports whether any habit has some words in it.
func (h Habits) Mention(words string) bool {
	return slices.ContainsFunc(h.List, func(habit Reading) bool { return strings.Contains(habit.Name, words) })
}

// Choice is an action that was in the running, and what spoke for and against it.
type Choice struct {
	Action  string
	Score   float64
	Reasons []Reading // the weightiest first
}

// Brain is the cells of every lobe and the dendrites between them.
type Brain struct {
	Lobes     []Lobe
	Dendrites []Dendrite
}

// Lobe is a rectangle of cells.
type Lobe struct {
	Name    string
	Width   int
	Outputs []uint8
	Names   []string // of the cells
}

// Dendrite carries one cell's output to another.
type Dendrite struct {
	From, To genome.Cell
	Weight   uint8
}

// Map is where a creature thinks that it and other things are, in squares.
type Map struct {
	X, Y      float64
	Deviation float64 // how unsure it is of its own place
	Memories  []Memory
}

// Memory is one remembered place.
type Memory struct {
	Kind     string
	X, Y     float64
	Strength float64 // 0 to 1
}

// Word is a word that a creature has begun to learn.
type Word struct {
	Text, Meaning string
	Known         bool
}
