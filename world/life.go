package world

import "errors"

// Life is the outcome of one lone life.
type Life struct {
	Matings int // the thesis's measure of fitness
	Steps   int
	Cause   Cause
	// Comfort and Variance are the mean and the variance of how well the body's
	// needs were met, each averaged over its steps; see Wellbeing.
	Comfort, Variance Fixed
	Luck              Luck // known only to Live
}

// Live runs one lone life from the first sunrise to death.
func Live(settings Settings, seed uint64, mind Mind) (Life, error) {
	w, _, err := NewLone(settings, seed, mind)
	if err != nil {
		return Life{}, err
	}
	w.luck = new(Luck)
	for {
		if life, over := Ended(w.Step()); over {
			life.Luck = *w.luck
			return life, nil
		}
	}
}

// NewLone sets up the life that Live would run, to be taken a Step at a time:
// an adult male in the den.
func NewLone(settings Settings, seed uint64, mind Mind) (*World, ID, error) {
	if !settings.lone() {
		return nil, 0, errors.New("a lone life needs world settings with no population")
	}
	w, err := New(settings, seed)
	if err != nil {
		return nil, 0, err
	}
	id, err := w.Add(NewBody(Male, 0), mind)
	return w, id, err
}

// Ended returns the life, if any, that a step's events bring to an end.
func Ended(events []Event) (Life, bool) {
	for _, event := range events {
		if event.Kind == Died {
			b := event.Body
			return Life{Matings: b.Matings, Steps: b.Age, Cause: event.Cause, Comfort: b.Wellbeing.comfort(), Variance: b.Wellbeing.variance()}, true
		}
	}
	return Life{}, false
}
