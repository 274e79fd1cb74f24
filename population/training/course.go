package training

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Course is what a class is taught, phase by phase.
type Course struct {
	Phases []Phase
	Tests  []Lesson // measured, and not taught
}

// The limits of a Course.
const (
	MostPhases  = 100
	MostLessons = 100    // different ones, with the tests
	MostTimes   = 1000   // rounds of a phase
	MostDrills  = 10_000 // given to one pupil in all
	MostDays    = 8      // at home in all, which leaves some of the longest life
)

// Check refuses a course that is past its limits or cannot be staged.
func (c Course) Check(valley bool) error {
	if len(c.Phases) > MostPhases {
		return fmt.Errorf("a course has at most %d phases", MostPhases)
	}
	drills, days, listed := 0, 0, len(c.Tests)
	for _, phase := range c.Phases {
		if phase.Times < 0 || phase.Times > MostTimes {
			return fmt.Errorf("%d lessons cannot be given; ask for 0 to %d", phase.Times, MostTimes)
		}
		if days += phase.Days; phase.Days < 0 || phase.Days > MostDays || days > MostDays {
			return fmt.Errorf("a course has from 0 to %d days at home", MostDays)
		}
		drills, listed = drills+phase.Times*len(phase.Drills), listed+len(phase.Drills)
	}
	if max(drills, listed) > MostDrills {
		return fmt.Errorf("the course gives each creature %d lessons; the limit is %d", max(drills, listed), MostDrills)
	}
	for _, drill := range c.drills() {
		if err := drill.check(valley); err != nil {
			return err
		}
	}
	switch measured := len(c.Measured()); {
	case measured == 0:
		return errors.New("the course has no lesson to teach or to test")
	case measured > MostLessons:
		return fmt.Errorf("the course has %d different lessons; the limit is %d", measured, MostLessons)
	}
	return nil
}

// Touches is how many a pupil gets if it does every deed.
func (c Course) Touches() (touches int) {
	for _, phase := range c.Phases {
		for _, drill := range phase.Drills {
			if drill.Touch != Ignore {
				touches += phase.Times
			}
		}
	}
	return touches
}

func (c Course) drills() (drills []Drill) {
	for _, phase := range c.Phases {
		drills = append(drills, phase.Drills...)
	}
	for _, test := range c.Tests {
		drills = append(drills, Test.Of(test))
	}
	return drills
}

// Measured lists each lesson once for each touch that it gets: the pets, the slaps,
// any others, and then the tests.
func (c Course) Measured() (measured []Drill) {
	seen := map[string]bool{}
	for _, drill := range c.drills() {
		if key := drill.Touch.String() + " " + drill.Lesson.String(); drill.Touch != Pair && !seen[key] {
			seen[key], measured = true, append(measured, drill)
		}
	}
	slices.SortStableFunc(measured, func(a, b Drill) int { return cmp.Compare(a.Touch, b.Touch) })
	return measured
}
