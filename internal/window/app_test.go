package window

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"savannah/baseline"
	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/inspector"
	"savannah/internal/window/live"
	"savannah/internal/window/livetest"
	"savannah/internal/window/scene"
	"savannah/internal/window/screen"
	"savannah/internal/window/view"
	"savannah/saves/runs"
	"savannah/world"
)

var usualSize = screen.Size{Width: 1280, Height: 800, Scale: 1}

// rig is an app without a screen, paused, with its camera at rest.
type rig struct {
	*App
	t   testing.TB
	dir string
}

func newRig(t testing.TB, folder *runs.Folder) rig {
	t.Helper()
	run, err := live.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	r := rig{New(run, Options{Paused: true}), t, folder.Dir}
	t.Cleanup(r.close)
	r.until("the panel opens", func() bool { return r.inspector.Open(r.snapshot) })
	r.rest()
	return r
}

func (r rig) close() {
	if err := r.run.Close(); err != nil {
		r.t.Error(err)
	}
}

// send puts all of its events in one frame.
func (r rig) send(events ...input.Event) { r.frame(events, usualSize, 1./30) }

func (r rig) rest() {
	for range 150 {
		r.advance(usualSize, 1./30)
	}
	r.send()
}

func (r rig) until(what string, done func() bool) {
	r.t.Helper()
	await(r.t, what, func() bool { r.send(); return done() })
}

func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (r rig) middle(id view.ID) (x, y float64) {
	x, y, _ = r.scene.Middle(id)
	return x, y
}

func click(button input.Button, x, y float64) []input.Event {
	return []input.Event{{Kind: input.Pressed, Button: button, X: x, Y: y}, {Kind: input.Released, Button: button, X: x, Y: y}}
}

func key(k input.Key) input.Event { return input.Event{Kind: input.KeyDown, Key: k} }

func typing(text string) (events []input.Event) {
	for _, letter := range text {
		events = append(events, input.Event{Kind: input.Typed, Letter: letter})
	}
	return events
}

// savedGestures reads what the hand has done in a run folder, leaving out its mere comings and goings.
func savedGestures(t testing.TB, dir string) []world.Gesture {
	t.Helper()
	return slices.DeleteFunc(livetest.Gestures(t, dir), func(g world.Gesture) bool {
		return g.Kind == world.HandMove || g.Kind == world.HandLeave
	})
}

func TestAClickWithinOneFrameSelectsAndPets(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	pupil := r.scene.Selected
	x, y := r.middle(pupil)
	r.send(key(input.Escape))
	r.until("the panel closes", func() bool { return !r.inspecting() })
	if movedX, _ := r.middle(pupil); math.Abs(movedX-x) > 1 {
		t.Errorf("closing the panel moved the land by %.0f points", movedX-x)
	}
	r.send(click(input.Primary, x, y)...)
	if r.scene.Selected != pupil {
		t.Fatalf("the click selected %v", r.scene.Selected)
	}
	r.send(click(input.Secondary, x, y)...)
	r.until("the pet is credited", func() bool { return r.inspecting() && r.snapshot.Details.Credit.Petted })
}

func TestLookingAboutLeavesNoTrace(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 4))
	x, y := r.middle(r.scene.Selected)
	r.send(click(input.Primary, x, y)...)
	r.send(input.Event{Kind: input.Moved, X: 200, Y: 300}, input.Event{Kind: input.Scrolled, X: 200, Y: 300, Scroll: -3}, key(input.Tab))
	r.send(typing("f1234567hh.")...)
	r.until("the step is made", func() bool { return r.snapshot.Now == 1 })
	r.close()
	if made := livetest.Gestures(t, r.dir); len(made) > 0 {
		t.Errorf("the hand entered the world: %v", made)
	}
}

func TestTypedLettersAreWordsAndNotSlaps(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	r.send(slices.Concat([]input.Event{key(input.Enter)}, typing("wax pipq"), []input.Event{key(input.Backspace), key(input.Enter)})...)
	r.close()
	if got := savedGestures(t, r.dir); len(got) != 1 || got[0].Kind != world.HandSay || got[0].Words[0].Text != "wax" || got[0].Words[1].Text != "pip" {
		t.Errorf("the hand did %+v", got)
	}
}

func TestASlapLandsOnTheSelectedWhereverThePointerIs(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 10))
	other := r.scene.Selected
	r.send(key(input.Tab))
	x, y := r.middle(other)
	r.send(append([]input.Event{{Kind: input.Moved, X: x, Y: y}}, typing("x")...)...)
	r.close()
	if got := savedGestures(t, r.dir); len(got) != 1 || got[0].Kind != world.HandSlap || got[0].Target != r.scene.Selected.Number || r.scene.Selected == other {
		t.Errorf("the hand did %+v with %v selected", got, r.scene.Selected)
	}
}

func TestFoodIsPluckedCarriedAndDropped(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	for i := range 70 * 50 {
		x, y := 200+float64(i%70)*10, 150+float64(i/70)*10
		if site, found := r.scene.FoodAt(x, y); found && r.scene.ActorAt(x, y, portable) == (view.ID{}) {
			r.send(input.Event{Kind: input.Pressed, X: x, Y: y}, input.Event{Kind: input.Moved, X: 456, Y: 400}, input.Event{Kind: input.Released, X: 456, Y: 400})
			r.until("the food lies away from its plant", func() bool {
				return slices.ContainsFunc(r.snapshot.Actors, func(a view.Actor) bool { return a.Kind == site.Kind && !a.Held && a.Square != site.Square })
			})
			return
		}
	}
	t.Fatal("no food is in view")
}

func TestEveryWorldHasArtForAllThatItHolds(t *testing.T) {
	for _, name := range world.Names() {
		r := newRig(t, livetest.Folder(t, name, 2))
		for _, actor := range r.snapshot.Actors {
			if !slices.Contains([]string{view.Creature, view.Egg, view.Machine}, actor.Kind) && art.Animals[actor.Kind] == nil && art.Items[actor.Kind] == nil {
				t.Errorf("%s: no art for %s", name, actor.Kind)
			}
		}
		for _, site := range r.snapshot.Land.Sites {
			if site.Scenery() == nil {
				t.Errorf("%s: no art for %s", name, site.Kind)
			}
		}
	}
}

func TestEveryMindCanBeLookedInto(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	for _, mind := range append(baseline.Names(), "founder") {
		before := r.scene.Selected
		r.run.Import(mind)
		r.until(mind+" is watched", func() bool { return r.inspecting() && r.snapshot.Details.ID != before })
		then := r.snapshot.Now
		r.send(typing("...")...)
		r.until("it has acted", func() bool { return r.snapshot.Now == then+3 })
		if in := r.snapshot.Details; len(in.Choices) == 0 || mind != "random" && len(in.Systems)+len(in.Brain.Dendrites) == 0 {
			t.Errorf("%s shows nothing of its workings", mind)
		}
		for r.inspector.Tab = range inspector.Tabs() {
			r.frame(nil, screen.Size{Width: 960, Height: 620, Scale: 1.5}, 0)
			checkPicture(t, &r.picture)
		}
	}
}

func checkPicture(t interface{ Fatalf(string, ...any) }, picture *art.Picture) {
	for i, stamp := range picture.Stamps {
		m := stamp.Place
		if sum := m.XX + m.XY + m.YX + m.YY + m.X0 + m.Y0 + float64(stamp.Tint.R+stamp.Tint.A); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("stamp %d of %d is not finite: %+v", i, len(picture.Stamps), stamp)
		}
	}
}

func TestAnyInputGivesASoundPicture(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "standard", 10))
	anyEvent := rapid.Custom(func(t *rapid.T) input.Event {
		event := input.Event{
			Kind: input.Kind(rapid.IntRange(0, int(input.Typed)).Draw(t, "kind")),
			X:    float64(rapid.IntRange(-2, 66).Draw(t, "x") * 20), Y: float64(rapid.IntRange(-2, 42).Draw(t, "y") * 20),
			Button: input.Button(rapid.IntRange(0, 2).Draw(t, "button")), Scroll: rapid.Float64Range(-30, 30).Draw(t, "scroll"),
		}
		if event.Kind == input.Typed {
			event.Letter = rapid.SampledFrom([]rune("pxwtfnihgscdm .[]+-12345678é猫")).Draw(t, "letter")
		} else if event.Kind >= input.KeyDown {
			event.Key = input.Key(rapid.IntRange(int(input.Help), -1).Draw(t, "key"))
		}
		return event
	})
	rapid.Check(t, func(t *rapid.T) {
		for _, events := range rapid.SliceOfN(rapid.SliceOfN(anyEvent, 0, 6), 1, 4).Draw(t, "frames") {
			r.send(events...)
			checkPicture(t, &r.picture)
		}
	})
}

func TestFollowingFromAfarShowsTheWholeLand(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 10))
	r.send(typing("----------")...)
	r.rest()
	camera, side := &r.scene.Camera, float64(r.snapshot.Land.Side)
	for _, corner := range []scene.Point{{}, {X: side, Y: side}} {
		if x, y := camera.ToWindow(corner); !r.following || !camera.Viewport.Contains(x, y) {
			t.Errorf("the corner %v is at %.0f,%.0f", corner, x, y)
		}
	}
}
