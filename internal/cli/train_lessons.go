package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/population/training"
	"savannah/population/training/coursefile"
	"savannah/saves"
)

// lessonOptions are the flags that say what train teaches.
type lessonOptions struct {
	pets, slaps, tests []string
	times              int
	file               string
}

func (o *lessonOptions) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	o.times = 10
	flags.StringArrayVar(&o.pets, "pet", nil, "a `LESSON` to reward; may be repeated")
	flags.StringArrayVar(&o.slaps, "slap", nil, "a `LESSON` to punish; may be repeated")
	flags.StringArrayVar(&o.tests, "test", nil, "a `LESSON` to measure and not teach; may be repeated")
	flags.Var(between(&o.times, 0, training.MostTimes), "times", "pets or slaps of each lesson, for each creature")
	addFileFlag(cmd, &o.file, "course", "teach the phases in a TOML `FILE`")
}

// course is that of the file or else of the flags, with the tests of both.
func (o *lessonOptions) course(cmd *cobra.Command, valley bool) (course training.Course, err error) {
	switch taught := len(o.pets) + len(o.slaps); {
	case o.file != "" && (taught > 0 || cmd.Flags().Changed("times")):
		return course, usagef("a course file holds its own lessons and times; leave out --pet, --slap and --times")
	case o.file != "":
		if course, err = readCourse(o.file); err != nil {
			return course, err
		}
	case taught+len(o.tests) == 0:
		return course, usagef(`give --pet, --slap, --test or --course, such as --pet "%s"; --list names the deeds`, training.Deeds()[0])
	case taught == 0 && o.times > 0 && cmd.Flags().Changed("times"):
		return course, usagef("--times counts pets and slaps, and --test gives none; leave it out, or give more --creatures for a more exact measure")
	case taught > 0:
		course.Phases = []training.Phase{{Times: o.times}}
	}
	for i, text := range slices.Concat(o.pets, o.slaps, o.tests) {
		switch lesson, err := training.ParseLesson(text); {
		case err != nil:
			return course, usageError{err}
		case i < len(o.pets):
			course.Phases[0].Drills = append(course.Phases[0].Drills, training.Pet.Of(lesson))
		case i < len(o.pets)+len(o.slaps):
			course.Phases[0].Drills = append(course.Phases[0].Drills, training.Slap.Of(lesson))
		default:
			course.Tests = append(course.Tests, lesson)
		}
	}
	if err := course.Check(valley); err != nil {
		return course, usageError{err}
	}
	return course, nil
}

func readCourse(path string) (training.Course, error) {
	data, err := saves.ReadFile(path, coursefile.MaxBytes)
	if err != nil {
		return training.Course{}, err
	}
	course, err := coursefile.Parse(data)
	if err != nil {
		return course, fmt.Errorf("%s: %w", path, err)
	}
	return course, nil
}

type trainList struct {
	Deeds []string       `json:"deeds"`
	Cues  []training.Cue `json:"cues"`
}

func newTrainList() trainList {
	list := trainList{Cues: training.Cues()}
	for _, deed := range training.Deeds() {
		list.Deeds = append(list.Deeds, deed.String())
	}
	return list
}

func (l trainList) describe(w *strings.Builder) {
	w.WriteString("A lesson is DEED, or DEED when CUE, or DEED when CUE and CUE.\nA chain of deeds is DEED then DEED.\n\nDeeds\n")
	for _, deed := range l.Deeds {
		fmt.Fprintf(w, "  %s\n", deed)
	}
	w.WriteString("\nCues\n")
	for _, cue := range l.Cues {
		fmt.Fprintf(w, "  %s\n", cue)
	}
}
