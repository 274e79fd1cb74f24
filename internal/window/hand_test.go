package window

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"savannah/creature"
	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/view"
	"savannah/world"
)

// enter types a line into the prompt that an event opens.
func (r rig) enter(opener input.Event, text string) {
	r.send(slices.Concat([]input.Event{opener}, typing(text), []input.Event{key(input.Enter)})...)
}

func TestShortcutsWorkOnAnyLayout(t *testing.T) {
	for _, keys := range [][2]rune{{'s', 'S'}, {'s', ';'}, {'ы', 'S'}, {'σ', 'S'}} {
		if event := (input.Event{Kind: input.KeyDown, Key: input.LayoutKey(keys[0], keys[1]), Command: true}); commandFor(event) != &commands[cmdSave] {
			t.Errorf("Ctrl-%c, where a US keyboard has %c, does not save", keys[0], keys[1])
		}
	}
	r := newRig(t, livetest.Folder(t, "garden", 2))
	if r.send(key(input.LayoutKey('р', 'H')), typing("р")[0]); !r.helpOpen {
		t.Error("H on Russian keys gives no help")
	}
}

func TestPointingAtACreatureNamesIt(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 10))
	for _, actor := range r.snapshot.Actors {
		x, y := r.middle(actor.ID)
		if got := r.scene.KindAt(x, y); isCreature(actor.ID) && got != view.Creature {
			t.Errorf("pointing at %s is pointing at %q", actor.Name, got)
		}
	}
}

func TestTheSelectedIsDraggedOutOfAHeap(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 10))
	chosen := *r.snapshot.Find(r.scene.Selected)
	for _, actor := range r.snapshot.Actors {
		if isCreature(actor.ID) {
			r.run.PickUp(actor.ID)
			r.run.Drop(chosen.Square)
		}
	}
	r.until("they are in a heap", func() bool {
		return !slices.ContainsFunc(r.snapshot.Actors, func(a view.Actor) bool { return isCreature(a.ID) && (a.Held || a.Square != chosen.Square) })
	})
	r.rest()
	middleX, middleY := r.middle(chosen.ID)
	for i := range 9 * 11 {
		x, y := middleX+float64(i%9-4)*5, middleY+float64(i/9-5)*7
		if other := r.scene.ActorAt(x, y, portable); other != chosen.ID && isCreature(other) && r.scene.Covers(chosen.ID, x, y) {
			r.send(input.Event{Kind: input.Pressed, X: x, Y: y}, input.Event{Kind: input.Moved, X: x + 99, Y: y})
			r.until("it is held", func() bool { return r.snapshot.Find(chosen.ID).Held || r.snapshot.Find(other).Held })
			if r.snapshot.Find(other).Held {
				t.Error("another was taken")
			}
			return
		}
	}
	t.Fatal("nobody overlaps the selected creature")
}

func TestWhatCannotBeSaidHasNoBubble(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	for _, text := range []string{"eat the fruit", string(slices.Repeat([]byte("a"), world.MaxWordBytes+1))} {
		r.toasts = nil
		r.enter(key(input.Enter), text)
		r.until("it is refused", func() bool { return len(r.toasts) > 0 && r.toasts[0].Failure })
		if r.hand.said != "" || r.hand.present {
			t.Errorf("the hand says %q", r.hand.said)
		}
	}
}

func TestATypedPathIsReadAsAShellWould(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	if err := os.WriteFile(filepath.Join(home, "my pet.gen"), creature.Founder().Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, livetest.Folder(t, "garden", 2))
	for i, path := range []string{"~/my pet.gen", `"` + filepath.Join(home, "my pet.gen") + `"`} {
		r.enter(typing("i")[0], path)
		r.until(path+" arrives", func() bool { return r.snapshot.Creatures == 3+i })
	}
}
