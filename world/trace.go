package world

// HealthChange is one change to a body's health. Those of a step add up to the
// whole change in that step.
type HealthChange struct {
	Cause  Cause
	Amount Fixed // negative for a loss
}

// trace follows the health of one body.
type trace struct {
	changes []HealthChange
	burdens burdens // at the last step
}

// grownMost is the burden to blame for a fall in health.
func (t *trace) grownMost(now burdens) Cause {
	for cause := range now {
		now[cause] -= t.burdens[cause]
	}
	return now.heaviest()
}

// Trace starts to record every change to one body's health, in place of any
// body traced before. It changes nothing in the world.
func (w *World) Trace(id ID) {
	for _, b := range w.bodies {
		b.trace = nil
		if b.ID == id {
			w.trace.burdens, b.trace = b.burdens(), &w.trace
		}
	}
}

// HealthChanges returns what the last step did to the traced body, even if it
// died. The slice is reused by the next step.
func (w *World) HealthChanges() []HealthChange { return w.trace.changes }
