package world

import (
	"math/bits"

	"savannah/world/internal/space"
)

const (
	markPrey space.Marks = 1 << iota // the first five follow Species
	markGroundPredator
	markAirPredator
	markBystander
	markMate
	markCreature
	markFruit
	markCereal
	markEgg
	markToy
	markMachine
	markHand
	markStone

	// These are not seen as they are.
	markCarrion
	markCalling
	markSpeaking
	markTerrain
	markCoat // a body's colour; the first of one for each

	markSuitor = markCoat << Colours // a receptive body; the first of one for each sex of each stock

	coatMarks     = markSuitor - markCoat
	colouredMarks = markMate | markCreature | markFruit | markCereal | markToy
	animalMarks   = markCreature - 1
	bodyMarks     = markCreature | markCalling | markSpeaking | ^(markCoat - 1)
	itemMarks     = markFruit | markCereal | markEgg | markToy | markMachine | markStone | markCarrion
	visibleMarks  = markCarrion - 1
)

// markFields is the field that each mark up to markCarrion shows in, by its bit.
var markFields = [...]Field{Prey, GroundPredator, AirPredator, Bystander, Partner, Creature, Fruit, Cereal, Egg, Toy, Machine, Hand, Stone, Carrion}

// grid holds the squares and what stands on them.
type grid struct {
	space.Grid
	squares   []Square
	landforms []Landform
	colours   []Colour // of the food that would grow on each
	dens      []Point  // every square that has been one
}

func newGrid(size int) grid {
	g := grid{Grid: space.NewGrid(size)}
	g.squares, g.landforms = make([]Square, len(g.Marks)), make([]Landform, len(g.Marks))
	g.colours = make([]Colour, len(g.Marks))
	for y := -space.Margin; y < size+space.Margin; y++ {
		for x := -space.Margin; x < size+space.Margin; x++ {
			if p := (Point{X: x, Y: y}); !g.Contains(p) {
				g.set(p, Square{Terrain: Outside})
			}
		}
	}
	return g
}

func (g *grid) square(p Point) *Square { return &g.squares[g.Cell(p)] }

func (g *grid) set(p Point, s Square) {
	c := g.Cell(p)
	g.squares[c] = s
	g.Marks[c] &^= markTerrain
	if s.Terrain != Grass {
		g.Marks[c] |= markTerrain
	}
	if s.Terrain == DenSite {
		g.dens = append(g.dens, p)
	}
}

// nearest finds the closest square of a terrain within some moves.
func (g *grid) nearest(from Point, t Terrain, within int) (Point, bool) {
	for moves := range within + 1 {
		for p := range space.Ring(from, moves) {
			if g.Contains(p) && g.square(p).Terrain == t {
				return p, true
			}
		}
	}
	return from, false
}

// fieldOf is the field that the lowest of some visible marks shows in.
func fieldOf(m space.Marks) Field { return markFields[bits.TrailingZeros32(uint32(m))] }
