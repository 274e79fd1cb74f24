package genome

// The lobes that have a fixed job, by their place among the lobe genes.
const (
	PerceptionLobe = iota
	DriveLobe
	SourceLobe
	VerbLobe
	NounLobe
	GeneralSenseLobe
	DecisionLobe
	AttentionLobe
	ConceptLobe
)

// RunsRules reports whether the lobe at a place grows dendrites and runs rules.
// The body writes the others.
func RunsRules(place int) bool { return place >= DecisionLobe }

// Lobe is an expressed lobe gene: every value is already wrapped into range.
type Lobe struct {
	X, Y, Width, Height uint8
	PerceptionLink      uint8 // 0 none, 1 copied to the perception lobe, 2 copied and mutually exclusive
	Threshold           uint8
	Leak                uint8
	Rest                uint8
	Gain                uint8
	StateRule           Rule
	WinnerTakesAll      bool
	Classes             [2]DendriteClass

	// The rest is zero in a Creatures 1 lobe.

	// Savannah marks a savannah lobe gene, which alone carries what follows.
	Savannah bool
	// Name is what the text form and the window call the lobe; it may be empty.
	Name string
	// Order sets when the lobe ticks: lowest first, ties in the game's order.
	// The perception copy comes just before the perception lobe's turn.
	Order uint8
	// WholeOutput makes a firing cell's output its state, not the excess over threshold.
	WholeOutput bool
}

// Cells is the number of neurons in the lobe.
func (l *Lobe) Cells() int { return int(l.Width) * int(l.Height) }

// DendriteClass is one of a lobe's two kinds of learning dendrite.
type DendriteClass struct {
	SourceLobe               uint8
	MinCount, MaxCount       uint8
	Spread, Fanout           uint8
	MinLTW, MaxLTW           uint8
	MinStrength, MaxStrength uint8
	Migration                uint8
	SusceptibilityRelax      uint8
	STWRelax                 uint8
	LTWPeriod                uint8
	GainPeriod               uint8
	GainRule                 Rule
	LossPeriod               uint8
	LossRule                 Rule
	SusceptibilityRule       Rule
	ReinforcementRule        Rule

	// The rest is zero in a Creatures 1 lobe.

	// Cumulative makes lessons add up. Susceptibility rises at once to its
	// rule's value, and in place of the game's lift, STW gains susceptibility ×
	// ReinforcementRule / 256 and then loses susceptibility × WeakeningRule / 256.
	Cumulative    bool
	WeakeningRule Rule
	// ForgetPeriod, in a cumulative class, moves both weights one step toward
	// the middle of MinLTW and MaxLTW every 16 × ForgetPeriod ticks; 0 is never.
	ForgetPeriod uint8
}
