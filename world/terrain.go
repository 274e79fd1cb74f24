package world

import "savannah/world/internal/fixed"

// Terrain is the one fixed feature that a square holds.
type Terrain uint8

// The kinds of terrain.
const (
	Grass Terrain = iota
	WaterSource
	FruitTree
	CerealPatch
	CoverPatch
	ShadeTree
	HazardSite
	DenSite
	LandmarkSite

	// The valley's own.
	CactusPlant
	Boulder
	Ice      // the river in winter
	BareTree // an apple tree in winter

	Outside // beyond the edge

	terrainCount = int(iota)
)

// terrainKind is all that squares of one Terrain have in common.
type terrainKind struct {
	name       string
	field      Field
	obstacle   bool // to moves and to rays
	thickness  *fixed.Span
	insulation Fixed
	reading    reading
}

var terrains = [terrainCount]terrainKind{
	Grass:        {name: "grass"},
	WaterSource:  {name: "water", field: Water},
	FruitTree:    {name: "fruit", field: Fruit, thickness: &fruitThickness, insulation: fruitInsulation},
	CerealPatch:  {name: "cereal", field: Cereal},
	CoverPatch:   {name: "cover", field: Cover, thickness: &coverThickness, insulation: coverInsulation, reading: byThickness},
	ShadeTree:    {name: "shade", field: Shade, thickness: &shadeThickness, insulation: shadeInsulation, reading: byThickness},
	HazardSite:   {name: "hazard", field: Hazard, reading: asOne},
	DenSite:      {name: "den", field: Den, insulation: denInsulation, reading: asOne},
	LandmarkSite: {name: "landmark", field: Landmark, reading: asOne},
	CactusPlant:  {name: "cactus", field: Cactus},
	Boulder:      {name: "boulder", field: Edge, obstacle: true, reading: asOne},
	Ice:          {name: "ice"},
	BareTree:     {name: "bare-tree"},
	Outside:      {name: "edge", field: Edge, obstacle: true, reading: asOne},
}

func (t Terrain) String() string { return terrains[t].name }

// Square is the lasting state of one square. What it holds at a given time is
// computed when asked for, so that an unvisited square costs nothing.
type Square struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // a saved map is mostly squares

	Terrain    Terrain `msgpack:"Terrain"`
	Vegetation uint8   `msgpack:"Vegetation"` // thickness in 255ths
	Toxin      uint8   `msgpack:"Toxin"`      // health in 255ths that a meal here will cost
	Look       uint8   `msgpack:"Look"`       // random: tells it from most of its kind, and sets a fruit tree's season
	Worth      Fixed   `msgpack:"Worth"`      // what it holds in usual weather, or when ripest
	Regrown    Time    `msgpack:"Regrown"`    // when what has been taken will have come back
}

// ripeness is the share of its best that a fruit tree holds, through its cycle.
var ripeness = func() (table [256]Fixed) {
	for i := range table {
		table[i] = leanestFruit + Fixed(fixed.Abs(int(int8(i))))*(One-leanestFruit)/128
	}
	return table
}()

// holds is the food or water in a square now.
func (w *World) holds(s *Square) Fixed { return w.regrown(s, w.untouched(s)) }

// untouched is what a square would hold had nothing been taken.
func (w *World) untouched(s *Square) Fixed {
	plenty := fixed.Pick(s.Terrain == FruitTree, ripeness[s.Look+w.sky.ripening], w.sky.lushness)
	return min(s.Worth.Times(plenty), One)
}

// regrown is that, less what has yet to grow back.
func (w *World) regrown(s *Square, untouched Fixed) Fixed {
	return Fixed(max(0, int64(untouched)-int64(max(0, s.Regrown-w.now))*int64(w.rules.menu.regrowth[s.Terrain])))
}

// take removes up to the amount wanted from a square, and returns what it got.
func (w *World) take(s *Square, wanted Fixed) Fixed {
	got, rate := min(wanted, w.holds(s)), w.rules.menu.regrowth[s.Terrain]
	s.Regrown = max(s.Regrown, w.now) + Time((got+rate-1)/rate)
	return got
}

// value is how a square's feature reads to the senses when it is close.
func (w *World) value(s *Square) uint8 {
	reading := &terrains[s.Terrain].reading
	return w.regrown(s, w.untouched(s)).Level() | s.Vegetation&reading.thickness | reading.fixed
}

// reading is what gives a terrain its value besides what it holds. It is a pair
// of masks because sight meets terrains in an order that no branch can predict.
type reading struct{ thickness, fixed uint8 }

var (
	byThickness = reading{thickness: 255}
	asOne       = reading{fixed: 255}
)
