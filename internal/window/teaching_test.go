package window

import (
	"slices"
	"strings"
	"testing"

	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/view"
	"savannah/world"
)

// after does something that makes a paused run take some steps, and waits for them.
func (r rig) after(steps world.Time, do func()) {
	r.t.Helper()
	then := r.snapshot.Now + steps
	do()
	r.until("the steps are made", func() bool { return r.snapshot.Now == then })
}

func (r rig) say(text string) {
	r.t.Helper()
	r.after(1, func() { r.enter(key(input.Enter), text) })
}

func (r rig) wait(steps world.Time) {
	r.t.Helper()
	r.after(steps, func() {
		for range steps {
			r.run.Step()
		}
	})
}

// teachToRun teaches a trick as the manual does.
func (r rig) teachToRun() {
	r.t.Helper()
	r.enter(typing("n")[0], "Asha Bee")
	r.until("it is named", func() bool { return r.snapshot.Find(r.scene.Selected).Name == "Asha Bee" })
	for range 5 {
		for _, lesson := range [][2]string{{"bop", "yes Asha Bee"}, {"zig", "Asha Bee, no!"}} {
			r.say(lesson[0])
			r.say("asha bee run")
			r.say(lesson[1])
			r.wait(40)
		}
	}
}

func TestATrickIsTaughtByHandAndReadInHabits(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	r.teachToRun()
	knowsTrick := func() bool {
		return slices.ContainsFunc(r.snapshot.Details.Habits.List, func(h view.Reading) bool { return h.Name == "runs about when it hears “bop”" })
	}
	if r.send(typing("8")...); !knowsTrick() || r.snapshot.Details.Credit.Label() != "Scolded for" {
		t.Errorf("it %v, and its credit is %+v", r.snapshot.Details.Habits, r.snapshot.Details.Credit)
	}
	r.wait(world.DaySteps + 60 - r.snapshot.Now) // until it is awake
	for _, word := range []string{"bop", "zig"} {
		r.say(word)
		if chose := r.snapshot.Details.Choices[0].Action; strings.HasPrefix(chose, "move fast") != (word == "bop") {
			t.Errorf("on %q it chose %s", word, chose)
		}
		r.wait(40)
	}
	if slices.ContainsFunc(r.snapshot.Details.Words, func(w view.Word) bool { return w.Text != "run" }) {
		t.Errorf("it has learned the words %v", r.snapshot.Details.Words)
	}
	pupil := r.scene.Selected
	r.send(key(input.Tab))
	if r.until("the other is shown", func() bool { return r.inspecting() && r.snapshot.Details.ID != pupil }); knowsTrick() {
		t.Error("the other learned it too")
	}
}

func TestWhyNamesTheWordOfACommand(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	if r.say("stop"); r.snapshot.Details.Choices[0].Reasons[0].Name != "the word “stop”" {
		t.Errorf("got %+v", r.snapshot.Details.Choices[0])
	}
}
