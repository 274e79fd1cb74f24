package world

import "strings"

// Landform is the kind of ground that a square of the valley lies on, whatever
// Terrain stands there.
type Landform uint8

// The landforms. The whole savannah is Plain.
const (
	Plain Landform = iota
	Oasis
	Desert
	Mountain
	Summit
	River
	Waterfall
	Lake

	landformCount = int(iota)
)

func (l Landform) String() string {
	return [landformCount]string{"plain", "oasis", "desert", "mountain", "summit", "river", "waterfall", "lake"}[l]
}

// chartLetters stand for the landforms in order. A cliff is a boulder on a mountain.
const chartLetters, cliff = " .:mMrwl", '#'

// ValleySize is the side of one valley. A larger map holds several.
const ValleySize = 30

var chart = [ValleySize]string{
	"..............mmmmmmmm::::::::",
	"..............mmmmmmmm::::::::",
	".............mmmmmmmmmm:::::::",
	".............mmmMMMmmmm:::::::",
	"..........rr.mmMMMMMmmm:::::::",
	"..........rr.mmMMMMMmmm:::::::",
	".........rrr.mmMMMMMmm::::::::",
	".........rr..mmMMMMMmm::::::::",
	".........rr..mmMMMMMmm::::::::",
	".........rrr.mmmMMMmmm::::::::",
	"..........rr.mmmMMMmm:::::::::",
	"..........rr..mmmmmmm:::::::::",
	"..........rrr.mmmmmmm:::::::::",
	"...........rr..mmmmm::::::::::",
	"...........rr..mmmmm::::::::::",
	"...........rr...mmm:::::::::::",
	".........##ww##..mm:::::::::::",
	"..........#ww#...:::::::::::::",
	"..........llll..::::::::::::::",
	".........llllll:::::::::::::::",
	"........llllllll::::::::::::::",
	"........lllllllll:::::::::::::",
	"........lllllllll:::::::::::::",
	".........llllllll:::::::::::::",
	"..........llllll::::::::::::::",
	"............lll:::::::::::::::",
	"..............::::::::::::::::",
	".............:::::::::::::::::",
	".............:::::::::::::::::",
	"............::::::::::::::::::",
}

// valleysAcross is how many valleys lie along one side of the map.
func (g *grid) valleysAcross() int { return max(1, (g.size+ValleySize/2)/ValleySize) }

// charted returns a square's letter and the number of its valley. Valleys are
// stretched to fill the map, and mirrored so that like land meets like.
func (g *grid) charted(p Point) (letter byte, valley int) {
	across := g.valleysAcross()
	x, y := p.X*across*ValleySize/g.size, p.Y*across*ValleySize/g.size
	column := x % ValleySize
	if x/ValleySize%2 == 1 {
		column = ValleySize - 1 - column
	}
	return chart[y%ValleySize][column], y/ValleySize*across + x/ValleySize
}

// survey lists the landform of every cell.
func survey(g *grid) []Landform {
	landforms := make([]Landform, len(g.squares))
	for p := range g.points {
		landforms[g.cell(p)] = Mountain
		if letter, _ := g.charted(p); letter != cliff {
			landforms[g.cell(p)] = Landform(strings.IndexByte(chartLetters, letter))
		}
	}
	return landforms
}

// Landform is the ground that a square lies on.
func (w *World) Landform(p Point) Landform {
	if w.valley == nil || !w.grid.contains(p) {
		return Plain
	}
	return w.valley.landforms[w.grid.cell(p)]
}
