package names

import (
	"fmt"
	"strings"

	"savannah/genome"
)

// End names one end of a link, leaving the compass point off a ring.
func (b *Brain) End(cell genome.Cell, ring bool) string {
	name := b.Cell(cell)
	if stem, ok := strings.CutSuffix(name, ringStart); ok && ring {
		if found, ok := b.findCell(stem); ok && found == cell {
			return stem
		}
	}
	return name
}

// Link writes a fitted link as "FROM -> TO WEIGHT [SHAPE] [if|unless GATE]".
func (b *Brain) Link(l genome.Link) string {
	fromRing, toRing := l.Shape.Rings()
	text := b.End(l.From, fromRing) + " -> " + b.End(l.To, toRing) + " " + Weight(l.Weight)
	if l.Shape != genome.ShapeOne {
		text += " " + Shapes.Name(int(l.Shape))
	}
	if l.Gating != genome.Ungated {
		text += " " + Gatings.Name(int(l.Gating)) + " " + b.Cell(l.Gate)
	}
	return text
}

// ParseLink reads what Link writes.
func (b *Brain) ParseLink(text string) (l genome.Link, err error) {
	words := strings.Fields(strings.Replace(text, "->", " -> ", 1))
	if n := len(words); n >= 6 {
		gating, err := Gatings.Find(words[n-2])
		if err != nil {
			return l, err
		}
		if l.Gate, err = b.ParseCell(words[n-1]); err != nil {
			return l, err
		}
		l.Gating, words = genome.Gating(gating), words[:n-2]
	}
	if len(words) == 5 {
		shape, err := Shapes.First(b.Meanings().Shapes).Find(words[4])
		if err != nil {
			return l, err
		}
		l.Shape, words = genome.Shape(shape), words[:4]
	}
	if len(words) != 4 || words[1] != "->" {
		return l, fmt.Errorf(`%q is not a link; write "FROM -> TO WEIGHT", then any shape, then any "if CELL" or "unless CELL"`, text)
	}
	if l.From, err = b.ParseCell(words[0]); err != nil {
		return l, err
	}
	if l.To, err = b.ParseCell(words[2]); err != nil {
		return l, err
	}
	if err := b.checkRings(l, words[0], words[2]); err != nil {
		return l, err
	}
	l.Weight, err = ParseWeight(words[3])
	return l, err
}

// checkRings catches a forgotten shape, which would wire north alone.
func (b *Brain) checkRings(l genome.Link, from, to string) error {
	fromRing, toRing := l.Shape.Rings()
	for _, end := range [...]struct {
		name string
		cell genome.Cell
		ring bool
	}{{from, l.From, fromRing}, {to, l.To, toRing}} {
		if !end.ring && b.Cell(end.cell) == end.name+ringStart {
			return fmt.Errorf("%s is a ring, but this link's shape takes one cell there; give a shape that fits "+
				"(same, spread, gather...) after the weight, or name one cell, as in %s", end.name, end.name+ringStart)
		}
	}
	return nil
}
