package genome

// The bounds of a tract. Its gene's values are wrapped or cut to fit them.
const (
	MaxTracts    = 16 // later tract genes are silent
	MaxTractCues = 63
	MaxTargets   = 32
)

// Tract is an expressed tract gene: a run of concept cells that migrate to the
// situations which have mattered, each with one learning dendrite onto a target.
// docs/brain.md gives the arithmetic.
type Tract struct {
	// Lobe holds the concept cells. Each tract takes the next Cells that are free.
	Lobe  uint8
	Cells uint16

	// A situation is a thing, which is the cell of the Things lobe that fires, and the
	// strongest of CueCount cues. Without AboutThings, the thing is always the self.
	AboutThings bool
	Things      uint8
	Cues        Cell
	CueCount    uint8
	// Bare is how strongly a concept of a thing alone fires, and Pairing what share,
	// in 256ths, of its cues' mean a concept of two cues does.
	Bare, Pairing uint8

	// When a Teacher cell fires, the situation just past becomes susceptible for the
	// target in the same place. Both are runs of TargetCount cells.
	Targets, Teacher Cell
	TargetCount      uint8

	SusceptibilityRule  Rule
	SusceptibilityRelax Rate
	// A lesson is reinforcement less weakening, times LearningRate in 256ths, and is
	// divided among the situation's concepts by the ShareRule.
	ReinforcementRule, WeakeningRule, ShareRule Rule
	LearningRate                                uint8
	// Overshadowing takes from an episode's susceptibility, for a lesson, that many 64ths of its lag behind the highest.
	Overshadowing uint8
	// The LapseRule weakens a situation whose susceptibility ends without a lesson.
	LapseRule Rule
	LapseRate uint8
	Forget    Rate
}

// Rules lists the tract's rules in file order.
func (t *Tract) Rules() [5]*Rule {
	return [...]*Rule{&t.SusceptibilityRule, &t.ReinforcementRule, &t.WeakeningRule, &t.ShareRule, &t.LapseRule}
}

// tractWiringBytes open a tract's body, and say which cells it joins.
const tractWiringBytes = 16

func (t *Tract) layout(c *codec) {
	cells := Cell{t.Lobe, t.Cells}
	c.cell(&cells)
	t.Lobe, t.Cells = cells.Lobe, cells.Index
	c.flags(&t.AboutThings)
	c.byte(&t.Things)
	c.cell(&t.Cues)
	c.below(&t.CueCount, MaxTractCues+1)
	c.cell(&t.Targets)
	c.cell(&t.Teacher)
	c.upTo(&t.TargetCount, MaxTargets)
	c.bytes(&t.Bare, &t.Pairing, &t.LearningRate, &t.Overshadowing, &t.LapseRate, (*uint8)(&t.SusceptibilityRelax), (*uint8)(&t.Forget))
	for _, rule := range t.Rules() {
		c.rule(rule, c.meanings.Ops)
	}
}

func (t *Tract) fit(p *BrainLayout) {
	p.fitLobeNumber(&t.Lobe)
	if p.fitLobeNumber(&t.Things); !t.AboutThings {
		t.Things = 0
	}
	t.CueCount = p.fitRun(&t.Cues, t.CueCount)
	t.TargetCount = max(1, min(p.fitRun(&t.Targets, t.TargetCount), p.fitRun(&t.Teacher, t.TargetCount)))
}
