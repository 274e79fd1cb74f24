package cli

import (
	"savannah/population/training"
)

type trainPoint struct {
	Lessons int     `json:"lessons"`
	Trained float64 `json:"trained"`
	Control float64 `json:"control"`
}

type trainShares struct {
	Trained float64 `json:"trained"`
	Control float64 `json:"control"`
}

// trainFigures are a lesson's shares after the course, and two days later.
type trainFigures struct {
	trainShares
	TrainedLater float64 `json:"trained_later"`
	ControlLater float64 `json:"control_later"`
}

type trainLesson struct {
	Lesson string `json:"lesson"`
	Touch  string `json:"touch"`
	trainFigures
	Phases []trainShares `json:"phases,omitempty"`
}

// trainResult repeats its first lesson at the top, where a single lesson is looked for.
type trainResult struct {
	Deed          string  `json:"deed"`
	Touch         string  `json:"touch"`
	Creatures     int     `json:"creatures"`
	Opportunities int     `json:"opportunities"`
	Touches       float64 `json:"touches"`
	trainFigures
	TrainedDied int           `json:"trained_died"`
	ControlDied int           `json:"control_died"`
	DiedInClass int           `json:"died_in_class"`
	Curve       []trainPoint  `json:"curve"`
	Lessons     []trainLesson `json:"lessons"`
	File        string        `json:"file,omitempty"`
	Name        string        `json:"name,omitempty"`

	due int // touches that each creature would get, if it did every deed
}

func (o *trainOptions) result(course training.Course, outcome training.Outcome) trainResult {
	r := trainResult{
		Creatures: o.class.Creatures, Opportunities: outcome.Opportunities, Touches: outcome.Touches,
		TrainedDied: outcome.Died[0], ControlDied: outcome.Died[1], DiedInClass: outcome.DiedInClass, due: course.Touches(),
	}
	for _, result := range outcome.Results {
		lesson := trainLesson{
			Lesson: result.Lesson.String(), Touch: result.Touch.String(),
			trainFigures: trainFigures{trainShares(result.Final), result.Later.Trained, result.Later.Control},
		}
		for _, shares := range result.Phases {
			lesson.Phases = append(lesson.Phases, trainShares(shares))
		}
		r.Lessons = append(r.Lessons, lesson)
	}
	r.Deed, r.Touch, r.trainFigures = r.Lessons[0].Lesson, r.Lessons[0].Touch, r.Lessons[0].trainFigures
	for lessons, shares := range outcome.Curve {
		r.Curve = append(r.Curve, trainPoint{lessons, shares.Trained, shares.Control})
	}
	if o.out != "" {
		r.File, r.Name = o.out, outcome.First.Name()
	}
	return r
}
