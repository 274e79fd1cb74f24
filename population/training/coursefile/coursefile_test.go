package coursefile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"savannah/population/training/coursefile"
)

const sample = `test = "eat cereal when red"

[[phase]]
pair = "click"
times = 3

[[phase]]
say = ["clean then rest when hears:go"]
word = "click"
pet = "eat fruit when blue"
slap = ["eat fruit when red"]
sicken = "eat prey"
ignore = "clean"
days = 2
old-age = true
`

func TestACourseIsReadAsPeopleSaveIt(t *testing.T) {
	clean, err := coursefile.Parse([]byte(sample))
	const want = "{[{[{pair  click}] 3 0 false} {[{say clean then rest when hears:go click} {pet eat fruit when blue } " +
		"{slap eat fruit when red } {sicken eat prey } {ignore clean }] 10 2 true}] [eat cereal when red]}"
	if err != nil || fmt.Sprint(clean) != want {
		t.Fatalf("got %v, %v", clean, err)
	}
	saved, err := coursefile.Parse([]byte("\uFEFF" + strings.ToUpper(strings.ReplaceAll(sample, "\n", "\r\n\r\n"))))
	if err != nil || !reflect.DeepEqual(saved, clean) {
		t.Errorf("got %v, %v", saved, err)
	}
}

func TestAWrongCourseIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "no lesson",
		"[phase]":                                "line 1: the only heading",
		"pet = 'clean'":                          "line 1: only test",
		"[[phase]]\npat = 'clean'":               "line 2: a phase has no key",
		"[[phase]]\npet = 'clean'\npet = 'rest'": "line 3: pet is given twice",
		"[[phase]]\npet = ['drink water when red']":                    "line 2: \"drink water when red\" cannot be staged",
		"[[phase]]\npet = [1]":                                         "quotation marks",
		"[[phase]]\ntimes = 1001":                                      "from 0 to 1000",
		"[[phase]]\nsay = 'clean'":                                     "say and word go together",
		"[[phase]]\npair = 'two words'":                                "cannot be said",
		strings.Repeat("[[phase]]\npet = 'clean'\ntimes = 1000\n", 11): "the limit is 10000",
		strings.Repeat("[[phase]]\ndays = 5\n", 2):                     "0 to 8 days",
		strings.Repeat("[[phase]]\n", 101):                             "at most 100 phases",
		strings.Repeat("#", coursefile.MaxBytes+1):                     "at most 256 KiB",
	} {
		if _, err := coursefile.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		course, err := coursefile.Parse(data)
		if err != nil {
			return
		}
		for _, drill := range course.Measured() {
			again, err := coursefile.Parse(fmt.Appendf(nil, "test = %q", drill.Lesson))
			if err != nil || !reflect.DeepEqual(again.Tests[0], drill.Lesson) {
				t.Errorf("%q reads back as %v, %v", drill.Lesson, again.Tests, err)
			}
		}
	})
}
