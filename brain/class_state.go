package brain

import (
	"errors"
	"fmt"
	"slices"
)

// ClassState is a dendrite class's part of a State.
type ClassState struct {
	Rates       []uint8 `msgpack:"Rates"`       // the two relaxes and three periods
	LastRewired int     `msgpack:"LastRewired"` // the cell that last had its turn to rewire
	Counts      []uint8 `msgpack:"Counts"`      // of each cell's dendrites
	// The rest have a byte for each dendrite, cell by cell.
	SourceLow      []uint8 `msgpack:"SourceLow"`
	SourceHigh     []uint8 `msgpack:"SourceHigh"`
	Susceptibility []uint8 `msgpack:"Susceptibility"`
	STW            []uint8 `msgpack:"STW"`
	LTW            []uint8 `msgpack:"LTW"`
	Strength       []uint8 `msgpack:"Strength"`
}

// columns lists the fields that have a byte for each dendrite.
func (s *ClassState) columns() [dendriteColumns]*[]uint8 {
	return [...]*[]uint8{&s.SourceLow, &s.SourceHigh, &s.Susceptibility, &s.STW, &s.LTW, &s.Strength}
}

func (s *ClassState) source(i int) int { return int(s.SourceHigh[i])<<8 | int(s.SourceLow[i]) }

func (c *class) save() ClassState {
	s := ClassState{Rates: slices.Clone(c.rates[:]), LastRewired: c.lastRewired, Counts: slices.Clone(c.counts())}
	dendrites := c.dendrites()
	for _, saved := range s.columns() {
		*saved = make([]uint8, dendrites)
	}
	i := 0
	for cell := range c.cells {
		for at, end := cell, c.end(cell); at < end; at, i = at+c.stride, i+1 {
			source, v := c.source(at), c.values(at)
			s.SourceLow[i], s.SourceHigh[i] = uint8(source), uint8(source>>8)
			s.Susceptibility[i], s.STW[i], s.LTW[i], s.Strength[i] = v.susceptibility, v.stw, v.ltw, v.strength
		}
	}
	return s
}

func (c *class) check(s *ClassState, sourceCells int) error {
	if len(s.Rates) != rateCount || len(s.Counts) != c.cells || s.LastRewired < 0 || s.LastRewired >= c.cells {
		return fmt.Errorf("is not one for %d cells", c.cells)
	}
	dendrites := 0
	for _, count := range s.Counts {
		if count < c.count.low || count > c.count.high {
			return fmt.Errorf("has a cell with %d dendrites, not %d to %d", count, c.count.low, c.count.high)
		}
		dendrites += int(count)
	}
	for _, saved := range s.columns() {
		if len(*saved) != dendrites {
			return fmt.Errorf("has %d values for %d dendrites", len(*saved), dendrites)
		}
	}
	for i := range dendrites {
		if s.source(i) >= sourceCells {
			return fmt.Errorf("reads cell %d of a lobe of %d", s.source(i), sourceCells)
		}
		if !c.plastic && (s.Susceptibility[i] != 0 || s.STW[i] != s.LTW[i]) {
			return errors.New("has learnt, though its genes cannot")
		}
	}
	return nil
}

func (c *class) restore(s *ClassState) {
	c.empty()
	c.rates, c.lastRewired = [rateCount]uint8(s.Rates), s.LastRewired
	c.susceptible, c.unsettled = c.plastic, c.plastic
	copy(c.counts(), s.Counts)
	i := 0
	for cell := range c.cells {
		for at, end := cell, c.end(cell); at < end; at, i = at+c.stride, i+1 {
			c.setSource(at, s.source(i))
			c.setValues(cell, at, values{s.Susceptibility[i], s.STW[i], s.LTW[i], s.Strength[i]})
		}
	}
}
