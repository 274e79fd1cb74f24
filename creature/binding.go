package creature

import (
	"encoding/binary"
	"slices"

	"savannah/genome"
	"savannah/internal/intern"
	"savannah/world"
)

// innerSenses are those that a creature supplies itself, as any mind might
// keep a memory and draw random numbers.
type innerSenses [missingThing + 1]uint8

// Where each kind of inner sense starts. The first are two rings of random levels, fresh each step.
const (
	firstLastAction = 2 * world.Directions
	firstColour     = firstLastAction + world.ActionCount
	ownName         = firstColour + len(colouredNouns)*colourCount
	firstCueWord    = ownName + 1
	missingThing    = firstCueWord + cueWordCells
)

// Where each sense and action lies today. Genes know them only by name, so that
// the world may add to them anywhere.
var sensePlaces, innerPlaces, actionPlaces = func() (senses, inner, actions map[string]uint16) {
	senses, inner, actions = map[string]uint16{}, map[string]uint16{}, map[string]uint16{}
	for s := range world.Sense(world.SenseCount) {
		senses[s.String()] = uint16(s)
	}
	for d := range world.Direction(world.Directions) {
		inner["whim."+d.String()], inner["urge."+d.String()] = uint16(d), world.Directions+uint16(d)
	}
	for a := range world.Action(world.ActionCount) {
		actions[a.String()], inner["last-"+a.String()] = uint16(a), firstLastAction+uint16(a)
	}
	for i, name := range genome.LearningTag.Meanings().Targets(&genome.Binding{Role: genome.RoleSense, Name: "fruit-red"}) {
		inner[name] = uint16(firstColour + i)
	}
	return senses, inner, actions
}()

// cellRun ties consecutive cells of a lobe to consecutive senses or actions.
type cellRun struct{ lobe, cell, first, count uint16 }

// bindings holds a brain's runs by what they are tied to.
type bindings struct {
	senses, inner, actions, wills []cellRun
	colours, cueWords             bool // whether any cell senses these
}

func (b bindings) clone() bindings {
	b.senses, b.inner, b.actions, b.wills = slices.Clone(b.senses), slices.Clone(b.inner), slices.Clone(b.actions), slices.Clone(b.wills)
	return b
}

var runLists intern.Lists[cellRun]

// share swaps each list for the one that relatives have.
func (b *bindings) share() {
	b.senses, b.inner, b.actions, b.wills = runLists.Get(b.senses), runLists.Get(b.inner), runLists.Get(b.actions), runLists.Get(b.wills)
}

// add ties each of a gene's cells to the next name in its tag's list.
func (b *bindings) add(gene *genome.Binding, m *genome.Meanings) {
	targets := m.Targets(gene)
	if gene.Role == genome.RoleVerb {
		run := cellRun{uint16(gene.First.Lobe), gene.First.Index, uint16(len(m.Wills) - len(targets)), uint16(min(len(targets), int(gene.Count)))}
		if run.count > 0 {
			b.wills = append(b.wills, run)
		}
		return
	}
	for i, name := range targets[:min(len(targets), int(gene.Count))] {
		runs, places := &b.actions, actionPlaces
		if gene.Role == genome.RoleSense {
			runs, places = &b.senses, sensePlaces
			if place, inner := innerPlaces[name]; inner {
				runs, places = &b.inner, innerPlaces
				b.colours = b.colours || firstColour <= int(place) && int(place) < ownName
				b.cueWords = b.cueWords || firstCueWord <= int(place) && int(place) < missingThing
			}
		}
		if place, exists := places[name]; exists {
			*runs = appendRun(*runs, cellRun{uint16(gene.First.Lobe), gene.First.Index + uint16(i), place, 1})
		}
	}
}

// actionsOf has a bit for each action that a tag's creatures can choose.
func actionsOf(m *genome.Meanings) (known uint64) {
	for _, name := range m.Actions {
		if place, exists := actionPlaces[name]; exists {
			known |= 1 << place
		}
	}
	return known
}

// appendRun joins a run to the last where it can, so that most senses go in one copy.
func appendRun(runs []cellRun, next cellRun) []cellRun {
	if n := len(runs) - 1; n >= 0 {
		if last := &runs[n]; last.lobe == next.lobe && last.cell+last.count == next.cell && last.first+last.count == next.first {
			last.count += next.count
			return runs
		}
	}
	return append(runs, next)
}

// writeBoundSenses sets the states of the cells that genes have bound to senses.
func (c *Creature) writeBoundSenses(s *world.Senses, present nounSet) {
	write := func(runs []cellRun, levels []uint8) {
		for _, r := range runs {
			copy(c.states[r.lobe][r.cell:], levels[r.first:r.first+r.count])
		}
	}
	write(c.expressed.bound.senses, s.Levels[:])
	if len(c.expressed.bound.inner) > 0 {
		var inner innerSenses
		binary.LittleEndian.PutUint64(inner[:], c.rng.Uint64())
		binary.LittleEndian.PutUint64(inner[world.Directions:], c.rng.Uint64())
		inner[firstLastAction+int(c.condition.Action)] = 255
		if c.expressed.bound.colours {
			c.senseColours(s, inner[firstColour:ownName])
		}
		c.senseWords(inner[ownName:])
		inner[missingThing] = c.senseMissing(present)
		write(c.expressed.bound.inner, inner[:])
	}
}
