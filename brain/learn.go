package brain

import "savannah/brain/internal/column"

const (
	// gameRiseShift closes an eighth of the gap to the susceptibility rule's value.
	gameRiseShift = 3
	// forgetTicks is the unit of a class's ForgetPeriod.
	forgetTicks = 16
)

// learn updates every dendrite of a class.
func (t *lobeTurn) learn(c *class) {
	t.class = c
	// Rules see a dendrite as its turn began, so all run before anything changes.
	var reinforcement, weakening, gain, loss []uint8
	target := t.run(&c.susceptibilityRule)
	mayBeSusceptible := target != nil || c.susceptible
	if mayBeSusceptible {
		reinforcement, weakening = t.runAndCopy(&c.reinforcementRule), t.runAndCopy(&c.weakeningRule)
	}
	if c.gainRule.length > 0 && t.due(uint32(c.rates[gainPeriod])) {
		gain = t.runAndCopy(&c.gainRule)
	}
	if c.lossRule.length > 0 && t.due(uint32(c.rates[lossPeriod])) {
		loss = t.runAndCopy(&c.lossRule)
	}

	if mayBeSusceptible {
		t.updateSusceptibility(c, target)
	}
	if c.susceptible {
		t.reinforce(c, reinforcement, weakening)
	}
	t.relaxWeights(c)
	if gain != nil {
		t.gainStrength(c, gain)
	}
	if loss != nil {
		t.loseStrength(c, loss)
	}
}

// runAndCopy runs a rule whose result must outlast changes to the dendrites.
func (t *lobeTurn) runAndCopy(p *program) []uint8 {
	result := t.run(p)
	if len(result) == t.class.size {
		for i := range t.class.columns() {
			if &result[0] == &t.class.column(i)[0] {
				return append(t.take(len(result))[:0], result...)
			}
		}
	}
	return result
}

func (t *lobeTurn) due(period uint32) bool { return period != 0 && t.brain.tick%period == 0 }

func (t *lobeTurn) updateSusceptibility(c *class, target []uint8) {
	keep := keepAt(c.rates[susceptibilityRelax], t.brain.tick)
	if target == nil && keep == column.KeepAll {
		return
	}
	var shift uint8
	if !c.cumulative {
		shift = gameRiseShift
	}
	c.susceptible = column.Prime(c.susceptibility(), orZeros(target), shift, keep)
}

func (t *lobeTurn) reinforce(c *class, reinforcement, weakening []uint8) {
	stw := c.stw()
	if lesson := t.combine(column.Multiply, c.susceptibility(), reinforcement); lesson != nil {
		c.unsettled = true
		if c.cumulative {
			column.Apply(column.Add, stw, stw, lesson)
		} else {
			level := t.combine(column.Add, c.ltw(), lesson)
			column.Apply(column.Gate, level, level, lesson)
			column.Apply(column.Max, stw, stw, level)
		}
	}
	if lesson := t.combine(column.Multiply, c.susceptibility(), weakening); lesson != nil {
		c.unsettled = true
		column.Apply(column.Subtract, stw, stw, lesson)
	}
}

// relaxWeights draws the two weights toward each other, and lets both be forgotten.
func (t *lobeTurn) relaxWeights(c *class) {
	if c.unsettled {
		if keep := keepAt(c.rates[stwRelax], t.brain.tick); keep != column.KeepAll {
			c.unsettled = column.Relax(c.stw(), c.ltw(), keep)
		}
		if t.due(uint32(c.rates[ltwPeriod])) {
			column.Nudge(c.ltw(), c.stw())
		}
	}
	if t.due(forgetTicks * uint32(c.forgetPeriod)) {
		middle := column.Constant(uint8((int(c.startWeight.low) + int(c.startWeight.high)) / 2))
		column.Nudge(c.stw(), middle)
		column.Nudge(c.ltw(), middle)
	}
}

func (t *lobeTurn) gainStrength(c *class, gain []uint8) {
	if revived := t.set(c.size); column.Restrengthen(revived, c.strength(), gain, c.lanes(), false) {
		c.countRevived(revived)
	}
}

func (t *lobeTurn) loseStrength(c *class, loss []uint8) {
	if lost := t.set(c.size); column.Restrengthen(lost, c.strength(), loss, c.lanes(), true) {
		t.lostDendrites = true
		c.loosen(lost, t.silenced[:])
	}
}
