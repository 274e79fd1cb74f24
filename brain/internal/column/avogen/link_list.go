package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of column.Link, and the values of its End.
const (
	linkFrom, linkGate, linkFlip, linkWeight, linkTo, linkShape, linkEnd = 0, 2, 4, 6, 8, 10, 11
	linkSize                                                             = 12

	endOfNothing, endOfRing = 0, 1
	shapeOne, ungated       = 0, 256

	weightShift = 12
)

// linkList walks through grouped links.
type linkList struct{ link, end, outputs Register }

func (l linkList) field(load func(from, to Op), offset int) GPVirtual {
	r := GP64()
	load(Mem{Base: l.link, Disp: offset}, r)
	return r
}

// output reads the output whose place is in a field.
func (l linkList) output(offset int) GPVirtual {
	r := GP64()
	MOVBQZX(at(l.outputs, l.field(MOVWQZX, offset)), r)
	return r
}

func (l linkList) weight() GPVirtual { return l.field(MOVWQSX, linkWeight) }

func (l linkList) gatedWeight() GPVirtual {
	weight := l.output(linkGate)
	XORQ(l.field(MOVWQZX, linkFlip), weight)
	IMULQ(l.weight(), weight)
	SARQ(U8(8), weight)
	return weight
}

// eachOfRun runs body for each link of a run, and returns the field that says how it ended.
func (l linkList) eachOfRun(label string, body func()) Mem {
	Label(label)
	body()
	ADDQ(U8(linkSize), l.link)
	ending := Mem{Base: l.link, Disp: linkEnd - linkSize}
	CMPB(ending, U8(endOfNothing))
	JEQ(LabelRef(label))
	return ending
}
