package live

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"savannah/internal/window/livetest"
	"savannah/internal/window/view"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

func open(t *testing.T, folder *runs.Folder) *Run {
	t.Helper()
	r, err := Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// settle waits until every request so far has been served and published.
func settle(r *Run) {
	for range 2 {
		served := make(chan struct{})
		r.post(func(*game) { close(served) })
		<-served
	}
}

func closed(t *testing.T, r *Run) {
	t.Helper()
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
}

func hashAfter(t *testing.T, folder *runs.Folder, steps world.Time) string {
	t.Helper()
	for range steps {
		folder.Run.(*wild.Run).Step()
	}
	folder.Run.(*wild.Run).World().TakeGestures()
	if err := folder.Save(); err != nil {
		t.Fatal(err)
	}
	return folder.StateHash()
}

func TestWatchingChangesNothing(t *testing.T) {
	watched := livetest.Folder(t, "garden", 30)
	r := open(t, watched)
	// It ends with an egg in view, since looking at one makes its chick early.
	for sawEgg := false; !sawEgg; {
		if r.Latest().Now > 20*world.DaySteps || r.Latest().Creatures == 0 {
			t.Fatal("no egg was laid")
		}
		r.Watch(r.Latest().MostCrowded().ID)
		for range 20 {
			r.Step()
		}
		settle(r)
		for _, actor := range r.Latest().Actors {
			sawEgg = sawEgg || actor.Kind == view.Egg
		}
	}
	closed(t, r)
	if watched.StateHash() != hashAfter(t, livetest.Folder(t, "garden", 30), r.Latest().Now) {
		t.Error("a watched run differs from an unwatched one")
	}
}

func TestTheHandsRecordReplaysTheRun(t *testing.T) {
	played := livetest.Folder(t, "garden", 4)
	r := open(t, played)
	pupil := r.Latest().MostCrowded()
	r.PlaceMachineNearDen()
	r.Pet(pupil.ID)
	r.Say(pupil.Square, "eat fruit", "")
	r.PickUp(pupil.ID)
	r.Drop(world.Point{X: 3, Y: 4})
	r.Slap(pupil.ID)
	r.RemoveHand()
	r.Step()
	closed(t, r)

	gestures := livetest.Gestures(t, played.Dir)
	replayed, steps := livetest.Folder(t, "garden", 4), r.Latest().Now
	replayed.Run.(*wild.Run).World().Replay(gestures)
	if played.StateHash() != hashAfter(t, replayed, steps) {
		t.Errorf("the run differs when these are replayed:\n%v", gestures)
	}
	if played.StateHash() == hashAfter(t, livetest.Folder(t, "garden", 4), steps) {
		t.Error("the hand made no difference")
	}
}

func TestAStalledSimulationHoldsUpNoCaller(t *testing.T) {
	r := open(t, livetest.Folder(t, "garden", 2))
	stalled, release := make(chan struct{}), make(chan struct{})
	r.post(func(*game) { close(stalled); <-release })
	<-stalled
	const pets = 300
	for range pets {
		r.Pet(r.Latest().MostCrowded().ID)
		r.TakeNotices()
	}
	close(release)
	closed(t, r)
	if got := r.Latest().Now; got != pets {
		t.Errorf("%d pets of a paused run made %d steps", pets, got)
	}
}

func TestAnExportComesBackWithItsNameAndWords(t *testing.T) {
	home := livetest.Folder(t, "garden", 2)
	r := open(t, home)
	pupil := r.Latest().MostCrowded()
	r.Rename(pupil.ID, "../Zoë II")
	r.Say(pupil.Square, "Nom!", "fruit")
	r.Export(pupil.ID)
	r.Export(pupil.ID)
	closed(t, r)
	files, _ := filepath.Glob(filepath.Join(home.Dir, exportsFolder, "zoë-ii-[12].*"))
	if len(files) != 4 {
		t.Fatalf("two exports left %q; notices %v", files, r.TakeNotices())
	}

	r = open(t, livetest.Folder(t, "garden", 2))
	defer closed(t, r)
	r.Import(files[0])
	r.Import("no-such-file")
	settle(r)
	notices := r.TakeNotices()
	if len(notices) != 2 || notices[0].Text != "../Zoë II has arrived." || !notices[1].Failure || !strings.Contains(notices[1].Text, "no-such-file") {
		t.Fatalf("notices %v", notices)
	}
	r.Watch(notices[0].Arrival)
	settle(r)
	if words := r.Latest().Details.Words; len(words) != 1 || words[0] != (view.Word{Text: "nom", Meaning: "fruit", Known: true}) {
		t.Errorf("it knows %v", words)
	}
}

func TestWordsOf(t *testing.T) {
	for _, c := range []struct {
		text, pointed string
		want          [2]world.Word
	}{
		{" Eat  FRUIT! ", "cover", [2]world.Word{{Text: "eat", Shown: "eat"}, {Text: "fruit", Shown: "fruit"}}},
		{"gobble nom", "fruit", [2]world.Word{{Text: "gobble"}, {Text: "nom", Shown: "fruit"}}},
		{"simba", "ground-predator", [2]world.Word{{Text: "simba", Shown: "predator"}}},
		{"no", "cover", [2]world.Word{{Text: "no"}}},
		{"Look around", "", [2]world.Word{{Text: "look-around", Shown: "look-around"}}},
		{"?", "", [2]world.Word{{Text: "?"}}},
	} {
		if got, err := wordsOf(c.text, c.pointed); err != nil || got != c.want {
			t.Errorf("%q at %q gives %v, %v", c.text, c.pointed, got, err)
		}
	}
	for _, text := range []string{" ", "eat the fruit", strings.Repeat("é", 20)} {
		if _, err := wordsOf(text, ""); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestPaceIsKeptAndAStallBringsNoBurst(t *testing.T) {
	now, p, m := time.Unix(0, 0), pacer{pace: 64}, meter{}
	play := func(span time.Duration) (steps int) {
		for end := now.Add(span); now.Before(end); now = now.Add(7 * time.Millisecond) {
			for p.take(now) {
				steps++
				m.note(now, true, p.pace)
			}
		}
		return steps
	}
	if steps := play(10 * time.Second); steps < 639 || steps > 641 || m.rate < 62 || m.rate > 66 {
		t.Errorf("ten seconds at 64 a second made %d steps, measured as %.1f a second", steps, m.rate)
	}
	now = now.Add(time.Minute)
	if steps := play(time.Second); steps > 65 {
		t.Errorf("%d steps in the second after a stall", steps)
	}
}

func TestAProgramJoinsAndABadOptionIsNamed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.program")
	if err := os.WriteFile(file, []byte("(or drink wander)"), 0o666); err != nil {
		t.Fatal(err)
	}
	r := open(t, livetest.Folder(t, "garden", 2))
	defer closed(t, r)
	r.Import(file)
	r.Import("posh:latch=loose")
	settle(r)
	if notices := r.TakeNotices(); len(notices) != 2 || notices[0].Text != "program has arrived." || !strings.Contains(notices[1].Text, "flexible") {
		t.Errorf("notices %v", notices)
	}
}

func TestPetsInTheGardenDoNotStarve(t *testing.T) {
	const pets = 12
	wild := livetest.Folder(t, "garden", pets).Run.(*wild.Run)
	for range 8 * world.DaySteps {
		for _, event := range wild.Step() {
			if event.Kind == world.Died && event.Cause == world.ByStarvation {
				t.Errorf("one starved on day %d", wild.World().Now().Day())
			}
		}
	}
	if living := wild.World().Population(); living <= pets {
		t.Errorf("%d pets became %d", pets, living)
	}
}

func TestCreaturesKeepTheirOrderAsTheyMove(t *testing.T) {
	r := open(t, livetest.Folder(t, "garden", 10))
	defer closed(t, r)
	before := r.Latest().Actors
	stepUntil(t, r, func(m *view.Snapshot) bool { return m.Now >= 200 })
	for i, actor := range r.Latest().Actors[:10] {
		if actor.ID != before[i].ID {
			t.Fatalf("%s has taken the place of %s", actor.Name, before[i].Name)
		}
	}
}
