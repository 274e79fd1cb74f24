package creature

import (
	"encoding/binary"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/world"
)

// innerSenses are those that a creature supplies itself, as any mind might
// keep a memory and throw dice: whims, then the action last taken.
type innerSenses [whimCount + world.ActionCount]uint8

// Two rings of random levels, fresh each step.
const whimCount = 2 * world.Directions

// run ties consecutive cells of a lobe to consecutive senses or actions.
type run struct{ lobe, cell, first, count uint16 }

// bindings holds a brain's runs by what they are tied to.
type bindings struct{ senses, inner, actions []run }

func (b bindings) clone() bindings {
	return bindings{slices.Clone(b.senses), slices.Clone(b.inner), slices.Clone(b.actions)}
}

func (b *bindings) add(gene genome.Binding, lobeCells int) {
	tie := func(runs *[]run, first, total int) {
		count := min(int(gene.Count), total-first, lobeCells-int(gene.First.Index))
		*runs = appendRun(*runs, run{uint16(gene.First.Lobe), gene.First.Index, uint16(first), uint16(count)})
	}
	switch gene.Role {
	case genome.RoleSense:
		if sense, found := world.SenseNamed(gene.Name); found {
			tie(&b.senses, int(sense), world.SenseCount)
		} else if first, found := names.InnerSenseNamed(gene.Name); found {
			tie(&b.inner, first, len(innerSenses{}))
		}
	case genome.RoleAction:
		if action, found := world.ActionNamed(gene.Name); found {
			tie(&b.actions, int(action), world.ActionCount)
		}
	}
}

// appendRun joins a run to the last where it can, so that most senses go in one copy.
func appendRun(runs []run, next run) []run {
	if n := len(runs) - 1; n >= 0 {
		if last := &runs[n]; last.lobe == next.lobe && last.cell+last.count == next.cell && last.first+last.count == next.first {
			last.count += next.count
			return runs
		}
	}
	return append(runs, next)
}

// writeBoundSenses sets the states of the cells that genes have bound to senses.
func (c *Creature) writeBoundSenses(s *world.Senses) {
	write := func(runs []run, levels []uint8) {
		for _, r := range runs {
			copy(c.states[r.lobe][r.cell:], levels[r.first:r.first+r.count])
		}
	}
	write(c.plan.bound.senses, s.Levels[:])
	if len(c.plan.bound.inner) > 0 {
		var inner innerSenses
		binary.LittleEndian.PutUint64(inner[:], c.rng.Uint64())
		binary.LittleEndian.PutUint64(inner[world.Directions:], c.rng.Uint64())
		inner[whimCount+int(c.now.Action)] = 255
		write(c.plan.bound.inner, inner[:])
	}
}
