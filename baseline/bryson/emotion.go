package bryson

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// Tanguy's emotions, as Bryson (2008) describes them. She gives their
// structure; the emotions chosen, their numbers and what they modulate are ours.

// An envelope shapes an emotion in time.
type envelope struct {
	onset   float32 // share of the way to its peak that it rises in a step
	sustain int     // steps after an impulse before it starts to fall
	decay   float32 // share that it then loses in a step
}

type emotion struct {
	level, peak float32
	held        int
}

// update passes one step, with an impulse that may be zero.
func (e *emotion) update(shape envelope, impulse float32) {
	if impulse > 0 {
		e.peak, e.held = min(1, max(e.peak, e.level+impulse)), shape.sustain
	}
	if e.held > 0 {
		e.held--
		e.level += basic.Mul(shape.onset, e.peak-e.level)
		return
	}
	// Without a floor the level would sink into the slow, subnormal floats.
	const faintest = 1e-6
	e.level = max(0, e.level-basic.Mul(shape.decay, e.level)-faintest)
	e.peak = e.level
}

const (
	joy = iota
	fear
	anger
	sadness

	emotionCount
)

var emotions = [emotionCount]struct {
	name string
	envelope
	appraise func(s basic.Stimuli) float32
}{
	joy: {"joy", envelope{0.4, 10, 0.04}, func(s basic.Stimuli) float32 {
		return max(s.Of(world.Mated), s.Of(world.Petted), basic.Mul(0.2, s.Of(world.Ate)), basic.Mul(0.05, s.Of(world.Drank)))
	}},
	fear: {"fear", envelope{0.8, 12, 0.05}, func(s basic.Stimuli) float32 {
		return max(basic.Mul(0.5, basic.When(threatened(s))), s.Of(world.Hurt))
	}},
	anger: {"anger", envelope{0.3, 6, 0.08}, func(s basic.Stimuli) float32 {
		return basic.Mul(0.25, max(s.Of(world.Failed), s.Of(world.Bumped)))
	}},
	sadness: {"sadness", envelope{0.1, 40, 0.01}, func(s basic.Stimuli) float32 {
		return max(s.Of(world.Sickened), s.Of(world.Hurt), s.Of(world.Slapped))
	}},
}

const (
	moodPace   = 0.005 // share of the way to the emotions' balance that mood goes in a step
	moodFilter = 0.5   // how far mood swells the impulses that agree with it, and damps the rest
	moodUpset  = 0.01  // what a change in the emotions takes from mood
	joyKilled  = 0.5   // share of joy that a full unpleasant impulse ends

	// What each does to the plan, at its height.
	fearHaste    = 0.6  // share by which fear shortens the time between scans
	fearUrgency  = -0.3 // fear puts the body's needs off
	angerUrgency = 0.3  // frustration presses them
	moodUrgency  = -0.2 // and good spirits leave them until later
)

// emotionalState is the quick emotions and the slow mood, from -1 to 1, that filters what stirs them.
type emotionalState struct {
	emotions [emotionCount]emotion
	mood     float32
}

func (state *emotionalState) feel(s basic.Stimuli) {
	var balance, change float32
	for i, kind := range &emotions {
		e, pleasant := &state.emotions[i], basic.Mul(2, basic.When(i == joy))-1
		before, impulse := e.level, basic.Mul(kind.appraise(s), 1+basic.Mul(basic.Mul(moodFilter, pleasant), state.mood))
		e.update(kind.envelope, impulse)
		if gladness := &state.emotions[joy]; i != joy && impulse > 0 {
			gladness.level -= basic.Mul(basic.Mul(joyKilled, min(1, impulse)), gladness.level)
			gladness.peak = gladness.level
		}
		balance += basic.Mul(pleasant, e.level)
		change += max(e.level-before, before-e.level)
	}
	state.mood = min(1, max(-1, state.mood+basic.Mul(moodPace, balance-state.mood)-basic.Mul(moodUpset, change)))
}

// emotionalPOSH is the reactive plan with its drives modulated by emotions and mood.
type emotionalPOSH struct {
	*posh
	emotionalState
}

// NewEmotional makes the reactive plan with emotions and a mood.
func NewEmotional(seed uint64, latch Latch) world.Mind {
	return &emotionalPOSH{posh: newPOSH(seed, latch)}
}

func (p *emotionalPOSH) Act(senses *world.Senses) world.Action {
	p.feel(basic.Read(senses))
	afraid := p.emotions[fear].level
	p.urgency = basic.Mul(fearUrgency, afraid) + basic.Mul(angerUrgency, p.emotions[anger].level) + basic.Mul(moodUrgency, p.mood)
	p.haste = basic.Mul(fearHaste, afraid)
	return p.posh.Act(senses)
}

// Activations shows mood from 0, the worst, to 1.
func (p *emotionalPOSH) Activations(into []mechanism.Activation) []mechanism.Activation {
	into = p.posh.Activations(into)
	for i, e := range p.emotions {
		into = append(into, mechanism.Activation{Name: emotions[i].name, Level: e.level})
	}
	return append(into, mechanism.Activation{Name: "mood", Level: basic.Mul(0.5, 1+p.mood)})
}
