package world

import "math/bits"

// marks say what is in a square, one bit for each kind of thing, so that sight
// passes over an empty square with one load.
type marks uint32

const (
	markPrey marks = 1 << iota // the first five follow Species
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
	markSpeaking
	markTerrain
	markSuitor // a receptive body; the first of one for each sex of each stock

	animalMarks  = markCreature - 1
	bodyMarks    = markCreature | markSpeaking | ^(markSuitor - 1)
	itemMarks    = markFruit | markCereal | markEgg | markToy | markMachine | markStone
	visibleMarks = markSpeaking - 1
)

// markFields is the field that each visible mark shows in, by its bit.
var markFields = [...]Field{Prey, GroundPredator, AirPredator, Bystander, Partner, Creature, Fruit, Cereal, Egg, Toy, Machine, Hand, Stone}

// margin is the band of Outside squares round the map, which lets sight run
// without checking for the edge.
const margin = MaxSight

// cell is the index of a square in a grid.
type cell int32

// grid holds the squares and what stands on them.
type grid struct {
	size, stride int
	squares      []Square
	marks        []marks
	landforms    []Landform
	dens         []Point // every square that has been one
}

func newGrid(size int) grid {
	stride := size + 2*margin
	g := grid{size: size, stride: stride, squares: make([]Square, stride*stride), marks: make([]marks, stride*stride)}
	g.landforms = make([]Landform, len(g.squares))
	for y := -margin; y < size+margin; y++ {
		for x := -margin; x < size+margin; x++ {
			if p := (Point{x, y}); !g.contains(p) {
				g.set(p, Square{Terrain: Outside})
			}
		}
	}
	return g
}

func (g *grid) contains(p Point) bool { return uint(p.X) < uint(g.size) && uint(p.Y) < uint(g.size) }

// confine is the nearest square on the map.
func (g *grid) confine(p Point) Point { return Point{clamp(p.X, 0, g.size-1), clamp(p.Y, 0, g.size-1)} }

func (g *grid) cell(p Point) cell { return cell((p.Y+margin)*g.stride + p.X + margin) }

func (g *grid) point(c cell) Point { return Point{int(c)%g.stride - margin, int(c)/g.stride - margin} }

func (g *grid) offset(p Point) cell { return cell(p.Y*g.stride + p.X) }

func (g *grid) square(p Point) *Square { return &g.squares[g.cell(p)] }

func (g *grid) set(p Point, s Square) {
	c := g.cell(p)
	g.squares[c] = s
	g.marks[c] &^= markTerrain
	if s.Terrain != Grass {
		g.marks[c] |= markTerrain
	}
	if s.Terrain == DenSite {
		g.dens = append(g.dens, p)
	}
}

func (g *grid) anywhere(random *Stream) Point {
	return Point{random.below(g.size), random.below(g.size)}
}

// nearest finds the closest square of a terrain within some moves.
func (g *grid) nearest(from Point, t Terrain, within int) (Point, bool) {
	for moves := range within + 1 {
		for p := range ring(from, moves) {
			if g.contains(p) && g.square(p).Terrain == t {
				return p, true
			}
		}
	}
	return from, false
}

// points yields every square of the map, row by row.
func (g *grid) points(yield func(Point) bool) {
	for i := range g.size * g.size {
		if !yield(Point{i % g.size, i / g.size}) {
			return
		}
	}
}

// fieldOf is the field that the lowest of some visible marks shows in.
func fieldOf(m marks) Field { return markFields[bits.TrailingZeros32(uint32(m))] }
