// Package coursefile reads a training course from TOML. docs/format-course.md describes the format.
package coursefile

import (
	"errors"
	"fmt"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/internal/textfile"
	"savannah/population/training"
)

// MaxBytes is the size of the largest course file.
const MaxBytes = 256 << 10

// usualTimes is the rounds of a phase that does not say.
const usualTimes = 10

var touches = map[string]training.Touch{
	"pet": training.Pet, "slap": training.Slap, "say": training.Say, "sicken": training.Sicken, "ignore": training.Ignore, "pair": training.Pair,
}

type reader struct {
	course training.Course
	keys   map[string]bool // of the phase in hand
	word   string
	began  int // the line of its heading
}

// Parse reads a course, and checks it for the savannah.
func Parse(data []byte) (training.Course, error) {
	if len(data) > MaxBytes {
		return training.Course{}, fmt.Errorf("a course file has at most %d KiB; check that it is the file you meant", MaxBytes>>10)
	}
	text, err := textfile.NewTOML(data)
	if err != nil {
		return training.Course{}, err
	}
	r := reader{keys: map[string]bool{}}
	if err := text.Walk(r.visit); err != nil {
		return training.Course{}, err
	}
	if err := r.endPhase(); err != nil {
		return training.Course{}, err
	}
	return r.course, r.course.Check(false)
}

func (r *reader) visit(e textfile.Entry) (err error) {
	if e.Heading() {
		if e.Kind != unstable.ArrayTable || e.Key != "phase" {
			return fmt.Errorf("line %d: the only heading is [[phase]]", e.Line)
		}
		err = r.endPhase()
		r.course.Phases = append(r.course.Phases, training.Phase{Times: usualTimes})
		r.keys, r.word, r.began = map[string]bool{}, "", e.Line
		return err
	}
	if err = r.read(e); err != nil {
		return fmt.Errorf("line %d: %w", e.Line, err)
	}
	return nil
}

func (r *reader) read(e textfile.Entry) (err error) {
	if r.keys[e.Key] {
		return fmt.Errorf("%s is given twice; put several in one list", e.Key)
	}
	if r.keys[e.Key] = true; e.Key == "test" {
		return eachText(e, func(text string) error {
			lesson, err := training.ParseLesson(text)
			r.course.Tests = append(r.course.Tests, lesson)
			return err
		})
	}
	if len(r.course.Phases) == 0 {
		return fmt.Errorf("only test can come before the first [[phase]], not %q", e.Key)
	}
	phase := &r.course.Phases[len(r.course.Phases)-1]
	switch touch, isTouch := touches[e.Key]; {
	case isTouch:
		return eachText(e, func(text string) error {
			drill, err := parseDrill(touch, text)
			phase.Drills = append(phase.Drills, drill)
			return err
		})
	case e.Key == "times":
		phase.Times, err = number(e, training.MostTimes)
	case e.Key == "days":
		phase.Days, err = number(e, training.MostDays)
	case e.Key == "word":
		if r.word = e.Text; e.Kind != unstable.String {
			return errors.New("word must be in quotation marks")
		}
		return training.CheckWord(r.word)
	case e.Key == "old-age":
		if phase.OldAge = e.Text == "true"; e.Kind != unstable.Bool {
			return errors.New("old-age must be true or false")
		}
	default:
		return fmt.Errorf("a phase has no key %q; the keys are pet, slap, say, word, sicken, ignore, pair, test, times, days and old-age", e.Key)
	}
	return err
}

// endPhase gives the phase's word to the drills that say it.
func (r *reader) endPhase() error {
	if len(r.course.Phases) == 0 {
		return nil
	}
	if r.keys["say"] != r.keys["word"] {
		return fmt.Errorf("line %d: say and word go together: say lists the lessons, and word is what is said after them", r.began)
	}
	drills := r.course.Phases[len(r.course.Phases)-1].Drills
	for i := range drills {
		if drills[i].Touch == training.Say {
			drills[i].Word = r.word
		}
	}
	return nil
}
