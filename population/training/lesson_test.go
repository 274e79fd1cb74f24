package training_test

import (
	"strings"
	"testing"

	"savannah/population/training"
)

func TestParseLessonReadsALesson(t *testing.T) {
	for text, want := range map[string]string{
		" Push  TOY ":                            "play toy",
		"look around WHEN hears:Zog and evening": "look-around when hears:zog and evening",
		"approach toy then play toy when red":    "approach toy then play toy when red",
	} {
		if got := lessonOf(t, text).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestParseLessonNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "is not a deed",
		"eat":                        "needs a thing",
		"eat red fruit":              `put "when" before a cue`,
		"eat water":                  "a body cannot eat water; try eat fruit, eat cereal, eat prey",
		"lick toy":                   "is not a verb",
		"look moon":                  "is not a thing",
		"clean fruit":                "done to no thing",
		"clean when":                 "must be followed by a cue",
		"clean when alone or hungry": `joined by "and"`,
		"clean when raining":         "is not a cue",
		"clean when hears:":          "cannot be said",
		"clean when alone and hungry and morning": "at most 2 cues",
		"clean when hungry and sated":             "cannot both hold",
		"clean when hungry and hungry":            "given twice",
		"drink water when red":                    "has a colour",
		"drink water when in-cover":               "both water and cover",
		"approach cover when in-cover":            "would be the nearest",
		"flee creature when alone":                "company itself",
		"eat fruit then look fruit":               "cannot look fruit once",
		"clean then rest then clean":              "comes twice",
	} {
		if _, err := training.ParseLesson(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if lessonOf(t, "clean when evening").Check(true) == nil {
		t.Error("the valley was given an evening")
	}
}
