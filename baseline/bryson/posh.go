package bryson

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// An element of a competence acts if its precondition holds.
type element struct {
	ready func(s basic.Stimuli) bool // nil is always
	act   func(w basic.Walker, s basic.Stimuli) world.Action
}

// A competence lists its consummatory element first, then whatever enables it.
// Its last element is always ready.
type competence []element

func (c competence) first(s basic.Stimuli) int {
	for i, e := range c {
		if e.ready == nil || e.ready(s) {
			return i
		}
	}
	return len(c) - 1
}

// A goal is one element of the drive collection, at the top of a POSH plan.
type goal struct {
	name string
	// It wants attention while ready, or while its need is latched.
	ready func(s basic.Stimuli) bool
	need  func(s basic.Stimuli) float32
	at    thresholds
	// period, if set, is the fewest steps from one turn to the next.
	period int
	// topUp marks a goal that meets a need before it presses, when the chance is at hand.
	topUp bool
	steps competence
}

// goalState is what a goal remembers.
type goalState struct {
	wants, consuming bool
	need             float32
	nextTurn         int // the step from which it may have another turn
}

// posh is Bryson's parallel-rooted, ordered, slip-stack hierarchical plan. Each
// step it gives its attention to the highest priority that wants it.
type posh struct {
	basic.Walker
	latch    Latch
	noTopUps bool
	goals    [len(plan)][]goalState
	chosen   *goalState
	step     int
	// Emotions, if it has any, add a share to every need and take one from every period.
	urgency, haste float32
}

func newPOSH(seed uint64, latch Latch) *posh {
	p := &posh{Walker: basic.NewWalker(seed), latch: latch}
	for priority, peers := range plan {
		p.goals[priority] = make([]goalState, len(peers))
	}
	return p
}

// New makes the reactive plan with one kind of latch on its needs.
func New(seed uint64, latch Latch) world.Mind { return newPOSH(seed, latch) }

// NewWithoutTopUps leaves out the goals that top up on food and water in passing.
// They finish any meal that a need starts, and so do a latch's work.
func NewWithoutTopUps(seed uint64, latch Latch) world.Mind {
	p := newPOSH(seed, latch)
	p.noTopUps = true
	return p
}

func (p *posh) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	p.step++
	var (
		winner *goal
		state  *goalState
	)
	// Every latch is kept up to date, though only the first priority acts.
	for priority := range plan {
		if g, gs := p.attend(s, priority); winner == nil {
			winner, state = g, gs
		}
	}
	first := winner.steps.first(s)
	period := winner.period - int(basic.Mul(float32(winner.period), p.haste))
	state.consuming, state.nextTurn, p.chosen = first == 0, p.step+period, state
	return winner.steps[first].act(p.Walker, s)
}

// attend finds the goal, if any, that wants attention at one priority. Among
// peers, one that is consuming keeps it; otherwise the greatest need wins.
func (p *posh) attend(s basic.Stimuli, priority int) (best *goal, bestState *goalState) {
	for i := range plan[priority] {
		g, state := &plan[priority][i], &p.goals[priority][i]
		if g.need == nil {
			state.wants = p.step >= state.nextTurn && (!g.topUp || !p.noTopUps) && (g.ready == nil || g.ready(s))
		} else {
			interrupted := state.consuming && g.steps.first(s) != 0
			state.need = basic.Mul(g.need(s), 1+p.urgency)
			state.wants = p.latch.holds(state.wants, state.need, g.at, interrupted)
			state.consuming = state.consuming && state.wants && !interrupted
		}
		if state.wants && (best == nil || !bestState.consuming && (state.consuming || state.need > bestState.need)) {
			best, bestState = g, state
		}
	}
	return best, bestState
}

func (p *posh) Activations(into []mechanism.Activation) []mechanism.Activation {
	for priority, peers := range plan {
		for i, g := range peers {
			state := &p.goals[priority][i]
			into = append(into, mechanism.Activation{Name: g.name, Level: basic.When(state.wants), Chosen: state == p.chosen})
		}
	}
	return into
}
