package genome

import "math"

// Cell names one neuron. The lobe is taken modulo the number of lobes and the
// index modulo that lobe's size.
type Cell struct {
	Lobe  uint8  `msgpack:"Lobe"`
	Index uint16 `msgpack:"Index"`
}

// RingCells is the length of a ring: one cell for each compass direction.
const RingCells = 8

// Shape is the pattern of innate dendrites that one link gene grows.
type Shape uint8

// The shapes. A ring that would overrun its lobe is moved back to fit, and a
// link is silent if the lobe is smaller than a ring.
const (
	ShapeOne      Shape = iota // a cell to a cell
	ShapeSpread                // a cell to every cell of a ring
	ShapeGather                // every cell of a ring to a cell
	ShapeSame                  // ring to ring, each direction to itself
	ShapeBeside                // to both directions 45° away
	ShapeAcross                // to both directions 90° away
	ShapeBehind                // to both directions 135° away
	ShapeOpposite              // to the direction 180° away

	// ShapeCount is the number of shapes.
	ShapeCount = int(iota)
)

// Rings reports which ends of the shape are rings.
func (s Shape) Rings() (from, to bool) { return s > ShapeSpread, s != ShapeOne && s != ShapeGather }

// Gating says how a link's gate cell scales its weight.
type Gating uint8

// The gatings, with the gate level that each gives.
const (
	Ungated     Gating = iota // 256
	GatedBy                   // the gate's output
	GatedUnless               // 255 minus the gate's output
)

// Weight is a link's strength on a square law, so that one byte is fine near
// zero and still reaches about ±4.
type Weight int8

// WeightShift is the number of fractional bits in Weight.Fixed.
const WeightShift = 12

// Fixed is the weight as a fixed-point number.
func (w Weight) Fixed() int32 { return int32(w) * max(int32(w), -int32(w)) }

// Real is the weight as a real number.
func (w Weight) Real() float64 { return float64(w.Fixed()) / (1 << WeightShift) }

// NearestWeight is the weight closest to a real number.
func NearestWeight(x float64) Weight {
	root := math.Copysign(math.Sqrt(math.Abs(x)*(1<<WeightShift)), x)
	return Weight(min(max(math.Round(root), math.MinInt8), math.MaxInt8))
}

// Link is an expressed link gene: innate dendrites, from any lobe to one that
// runs rules, whose weight is inherited and never learned. Each adds
// output × (Weight.Fixed × gate level >> 8) to its cell's total, and rules read
// that total >> WeightShift through OpExcite and OpInhibit.
type Link struct {
	From, To, Gate Cell
	Shape          Shape
	Gating         Gating
	Weight         Weight
}

// Role is what a binding does with its cells.
type Role uint8

// The roles.
const (
	RoleLabel  Role = iota // only names them
	RoleSense              // their states are set from senses before each tick
	RoleAction             // their outputs score actions after each tick
	RoleVerb               // their states favour or hold back whatever actions would carry out verbs

	// RoleCount is the number of roles.
	RoleCount = int(iota)
)

// Binding is an expressed binding gene. It names a run of cells and may tie
// them to as many consecutive senses or actions, from the one with that name.
type Binding struct {
	First Cell
	Count uint8
	Role  Role
	Name  string
}
