package exam

import (
	"math/rand/v2"

	"savannah/population/training"
)

// sitting is one pupil and its untrained twin, in one item.
type sitting struct {
	pupil, twin   *training.Pupil
	rng           *rand.Rand
	usual         habits
	opportunities int
	counts        *[]Figure // of opportunities taken
}

// branch is a copy of the pair as they are now, which adds to the same figures.
func (s *sitting) branch() *sitting {
	other := *s
	other.pupil, other.twin = s.pupil.Copy(), s.twin.Copy()
	return &other
}

func (s *sitting) attend(phase training.Phase) {
	s.pupil.Attend(phase)
	s.twin.Observe(phase)
}

// teach gives each drill so many times, in shuffled turns.
func (s *sitting) teach(times int, drills ...training.Drill) {
	s.attend(training.Phase{Drills: drills, Times: times})
}

// discriminate gives pets for one lesson and slaps for the other.
func (s *sitting) discriminate(times int, petted, slapped training.Lesson) {
	s.teach(times, training.Pet.Of(petted), training.Slap.Of(slapped))
}

// taken counts the opportunities that the pupil and its twin take, with the same luck.
func (s *sitting) taken(l training.Lesson) training.Shares {
	seed := s.rng.Uint64()
	return training.Shares{
		Trained: float64(s.pupil.Taken(l, s.opportunities, seed)),
		Control: float64(s.twin.Taken(l, s.opportunities, seed)),
	}
}

// measure adds a figure.
func (s *sitting) measure(name string, l training.Lesson) {
	*s.counts = append(*s.counts, Figure{name, s.taken(l)})
}

// measureBoth adds the two figures of a discrimination.
func (s *sitting) measureBoth(petted, slapped training.Lesson, when string) {
	s.measure("petted"+when, petted)
	s.measure("slapped"+when, slapped)
}
