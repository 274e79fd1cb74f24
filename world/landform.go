package world

// Landform is the kind of ground that a square lies on, whatever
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

	// The regions of the plains.
	Grassland
	Waterside
	Woodland

	landformCount = int(iota)
)

// landformKind is all that squares of one Landform have in common.
type landformKind struct {
	name string
	// climate is the temperature that a still body would reach in mild weather,
	// in summer and in winter. It dies at 0 or 1.
	climate [2]Fixed
	steep   bool // a move here is climbing
	flows   bool // southward, too fast to swim against, until it freezes
	sweeps  bool // a body southward, whatever it chooses
}

var landforms = [landformCount]landformKind{
	Plain:     {name: "plain", climate: [2]Fixed{0.5 * One, 0.5 * One}},
	Oasis:     {name: "oasis", climate: [2]Fixed{0.35 * One, -0.1 * One}},
	Desert:    {name: "desert", climate: [2]Fixed{1.2 * One, 0.7 * One}},
	Mountain:  {name: "mountain", climate: [2]Fixed{0.25 * One, -0.2 * One}, steep: true},
	Summit:    {name: "summit", climate: [2]Fixed{0.25 * One, -0.2 * One}, steep: true},
	River:     {name: "river", climate: [2]Fixed{0.15 * One, -0.3 * One}, flows: true},
	Waterfall: {name: "waterfall", climate: [2]Fixed{0.15 * One, -0.3 * One}, sweeps: true},
	Lake:      {name: "lake", climate: [2]Fixed{0.15 * One, -0.3 * One}},
	Grassland: {name: "grassland", climate: [2]Fixed{0.5 * One, 0.5 * One}},
	Waterside: {name: "waterside", climate: [2]Fixed{0.5 * One, 0.5 * One}},
	Woodland:  {name: "woodland", climate: [2]Fixed{0.5 * One, 0.5 * One}},
}

const south Direction = 4

func (l Landform) String() string { return landforms[l].name }

func (g *grid) landform(p Point) Landform { return g.landforms[g.Cell(p)] }
