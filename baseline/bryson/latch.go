package bryson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Latch is how a POSH drive holds on to a need that it has begun to meet
// (Bryson, "The impact of durative state on action selection", 2008).
type Latch uint8

// The kinds of latch.
const (
	// FlexibleLatch is strict, except that when its source runs out it asks
	// afresh whether the need is worth pursuing.
	FlexibleLatch Latch = iota
	// StrictLatch holds from the trigger until satiety.
	StrictLatch
	// NoLatch lets go as soon as the need is back under its trigger.
	NoLatch
)

var latchNames = []string{FlexibleLatch: "flexible", StrictLatch: "strict", NoLatch: "none"}

func (l Latch) String() string { return latchNames[l] }

// ParseLatch reads what String writes. No name at all is the flexible latch.
func ParseLatch(name string) (Latch, error) {
	latch := slices.Index(latchNames, cmp.Or(name, FlexibleLatch.String()))
	if latch < 0 {
		return 0, fmt.Errorf("posh has no latch called %q; choose from %s", name, strings.Join(latchNames, ", "))
	}
	return Latch(latch), nil
}

// thresholds are the levels of a need at which a latch closes and opens.
type thresholds struct{ trigger, satiety float32 }

// holds returns the latch's new state.
func (l Latch) holds(held bool, need float32, at thresholds, interrupted bool) bool {
	switch {
	case need > at.trigger:
		return true
	case l == NoLatch, l == FlexibleLatch && interrupted:
		return false
	}
	return held && need > at.satiety
}
