package brain

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"savannah/genome"
)

// situationCues is the most cues in a situation. Its concepts then just fit one column.
const situationCues = 7

// self is the thing that is always present.
const self = 0

// Situation is a thing, and the strongest cues that came with it.
type Situation struct {
	Thing  uint8                `msgpack:"Thing"`
	Cues   [situationCues]uint8 `msgpack:"Cues"` // counted from 1, rising; then zeros
	Levels [situationCues]uint8 `msgpack:"Levels"`
}

// cueLevels is a situation's level for each cue, counted from 1.
type cueLevels [genome.MaxTractCues + 1]uint8

func (s *Situation) levelsByCue() (levels cueLevels) {
	for i, cue := range s.Cues {
		levels[cue] = s.Levels[i]
	}
	return levels
}

// levelMask rounds a cue down to a sixteenth, so that a slow drift is seldom a new situation.
const levelMask = 0xf0

// cueWords is the cues' outputs, rounded, eight to a word.
type cueWords [(genome.MaxTractCues + 7) / 8]uint64

// updatePresent reads the situation off the lobes, and reports whether it has changed.
func (t *tract) updatePresent(b *Brain) bool {
	thing, cues, count := t.firingThing(b), b.outputsFrom(t.gene.Cues), int(t.gene.CueCount)
	var differences uint64
	for first := 0; first < count; first += 8 {
		word := binary.LittleEndian.Uint64(cues[first:]) & (levelMask * 0x0101010101010101 >> (8 * max(first+8-count, 0) & 63))
		differences |= word ^ t.cuesSeen[first/8]
		t.cuesSeen[first/8] = word
	}
	if differences == 0 && thing == t.present.Thing && t.current {
		return false
	}
	before := t.present
	t.present, t.current = situationOf(thing, t.cuesSeen[:(count+7)/8]), true
	return t.present != before
}

func situationOf(thing uint8, cues []uint64) Situation {
	s, held := Situation{Thing: thing}, 0
	for i, word := range cues {
		for word != 0 {
			shift := bits.TrailingZeros64(word) &^ 7
			cue, level := 8*i+shift/8, uint8(word>>shift)
			word &^= 0xff << shift
			if held == situationCues && !s.dropWeakerThan(level) {
				continue
			}
			held = min(held+1, situationCues)
			s.Cues[held-1], s.Levels[held-1] = uint8(cue+1), level
		}
	}
	return s
}

// dropWeakerThan frees the last place of a full situation, by dropping the first of its weakest cues.
func (s *Situation) dropWeakerThan(level uint8) bool {
	least := slices.Min(s.Levels[:])
	if least >= level {
		return false
	}
	weakest := slices.Index(s.Levels[:], least)
	copy(s.Cues[weakest:], s.Cues[weakest+1:])
	copy(s.Levels[weakest:], s.Levels[weakest+1:])
	return true
}

// outputsFrom is the brain's outputs from a cell on. At least a column follows any cell.
func (b *Brain) outputsFrom(cell genome.Cell) []uint8 {
	return b.outputs[int(b.lobes[cell.Lobe].first)+int(cell.Index):]
}

// firingThing is the first cell with output among the first 256 of the things' lobe.
func (t *tract) firingThing(b *Brain) uint8 {
	if !t.gene.AboutThings {
		return self
	}
	output := b.Lobe(int(t.gene.Things)).output()
	for first := 0; first < min(len(output), 256); first += 8 {
		if word := binary.LittleEndian.Uint64(output[first:]); word != 0 {
			return uint8(first + bits.TrailingZeros64(word)/8)
		}
	}
	return self
}
