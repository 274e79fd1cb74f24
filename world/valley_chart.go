package world

import "strings"

// chartLetters stand for the landforms in order. A cliff is a boulder on a mountain.
const chartLetters, cliff = " .:mMrwl", '#'

// ValleySize is the side of one valley. A larger map holds several.
const ValleySize = 30

var valleyChart = [ValleySize]string{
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
func (g *grid) valleysAcross() int { return max(1, (g.Size+ValleySize/2)/ValleySize) }

// chartAt returns a square's letter and the number of its valley. Valleys are
// stretched to fill the map, and mirrored so that like land meets like.
func (g *grid) chartAt(p Point) (letter byte, valley int) {
	across := g.valleysAcross()
	x, y := p.X*across*ValleySize/g.Size, p.Y*across*ValleySize/g.Size
	column := x % ValleySize
	if x/ValleySize%2 == 1 {
		column = ValleySize - 1 - column
	}
	return valleyChart[y%ValleySize][column], y/ValleySize*across + x/ValleySize
}

func (valley) survey(g *grid) {
	for p := range g.Points {
		g.landforms[g.Cell(p)] = Mountain
		if letter, _ := g.chartAt(p); letter != cliff {
			g.landforms[g.Cell(p)] = Landform(strings.IndexByte(chartLetters, letter))
		}
	}
}
