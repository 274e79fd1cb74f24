package baseline

import "savannah/world"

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

// stir passes one step, with an impulse that may be zero.
func (e *emotion) stir(shape envelope, impulse float32) {
	if impulse > 0 {
		e.peak, e.held = min(1, max(e.peak, e.level+impulse)), shape.sustain
	}
	if e.held > 0 {
		e.held--
		e.level += mul(shape.onset, e.peak-e.level)
		return
	}
	// Without a floor the level would sink into the slow, subnormal floats.
	const faintest = 1e-6
	e.level = max(0, e.level-mul(shape.decay, e.level)-faintest)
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
	appraise func(s stimuli) float32
}{
	joy: {"joy", envelope{0.4, 10, 0.04}, func(s stimuli) float32 {
		return max(s.of(world.Mated), s.of(world.Petted), mul(0.2, s.of(world.Ate)), mul(0.05, s.of(world.Drank)))
	}},
	fear: {"fear", envelope{0.8, 12, 0.05}, func(s stimuli) float32 {
		return max(mul(0.5, when(threatened(s))), s.of(world.Hurt))
	}},
	anger: {"anger", envelope{0.3, 6, 0.08}, func(s stimuli) float32 {
		return mul(0.25, max(s.of(world.Failed), s.of(world.Bumped)))
	}},
	sadness: {"sadness", envelope{0.1, 40, 0.01}, func(s stimuli) float32 {
		return max(s.of(world.Sickened), s.of(world.Hurt), s.of(world.Slapped))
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

// temper is the quick emotions and the slow mood, from -1 to 1, that filters what stirs them.
type temper struct {
	emotions [emotionCount]emotion
	mood     float32
}

func (t *temper) feel(s stimuli) {
	var balance, change float32
	for i, kind := range &emotions {
		e, pleasant := &t.emotions[i], mul(2, when(i == joy))-1
		before, impulse := e.level, mul(kind.appraise(s), 1+mul(mul(moodFilter, pleasant), t.mood))
		e.stir(kind.envelope, impulse)
		if gladness := &t.emotions[joy]; i != joy && impulse > 0 {
			gladness.level -= mul(mul(joyKilled, min(1, impulse)), gladness.level)
			gladness.peak = gladness.level
		}
		balance += mul(pleasant, e.level)
		change += max(e.level-before, before-e.level)
	}
	t.mood = min(1, max(-1, t.mood+mul(moodPace, balance-t.mood)-mul(moodUpset, change)))
}

// emotionalPOSH is the reactive plan with its drives modulated by a temper.
type emotionalPOSH struct {
	*posh
	temper
}

func emotionalPOSHes(latch string) (Maker, error) {
	calm, err := latchedPOSH(latch)
	return func(seed uint64) world.Mind { return &emotionalPOSH{posh: calm(seed).(*posh)} }, err
}

func (p *emotionalPOSH) Act(senses *world.Senses) world.Action {
	p.feel(stimuli{senses})
	afraid := p.emotions[fear].level
	p.urgency = mul(fearUrgency, afraid) + mul(angerUrgency, p.emotions[anger].level) + mul(moodUrgency, p.mood)
	p.haste = mul(fearHaste, afraid)
	return p.posh.Act(senses)
}

// Activations shows mood from 0, the worst, to 1.
func (p *emotionalPOSH) Activations(into []Activation) []Activation {
	into = p.posh.Activations(into)
	for i, e := range p.emotions {
		into = append(into, Activation{Name: emotions[i].name, Level: e.level})
	}
	return append(into, Activation{Name: "mood", Level: mul(0.5, 1+p.mood)})
}
