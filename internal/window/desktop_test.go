//go:build window && linux

package window

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/screentest"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

// useVirtualDisplay starts an X server of the test's own.
func useVirtualDisplay(t testing.TB, options ...string) {
	t.Helper()
	t.Setenv("DISPLAY", screentest.Display(t, options...))
	t.Setenv("LIBGL_ALWAYS_SOFTWARE", "1")
	t.Setenv("PULSE_SERVER", "") // which names no sound server, so that a test is silent
}

// desktop is the real command in a real window.
type desktop struct {
	t              *testing.T
	process        *exec.Cmd
	stdout, stderr bytes.Buffer
	window         string
}

func launch(t *testing.T, program string, args ...string) *desktop {
	t.Helper()
	d := &desktop{t: t, process: exec.CommandContext(t.Context(), program, append([]string{"play", "--paused", "--json"}, args...)...)}
	d.process.Stdout, d.process.Stderr = &d.stdout, &d.stderr
	if err := d.process.Start(); err != nil {
		t.Fatal(err)
	}
	await(t, "the window opens", func() bool {
		found, _ := exec.Command("xdotool", "search", "--name", " - Savannah$").Output()
		d.window = strings.TrimSpace(string(found))
		return d.window != ""
	})
	d.do("windowmove", d.window, 0, 0, "windowfocus", "--sync", d.window)
	return d
}

func (d *desktop) do(words ...any) string {
	d.t.Helper()
	args := make([]string, len(words))
	for i, word := range words {
		args[i] = fmt.Sprint(word)
	}
	output, err := exec.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *desktop) awaitTitle(title string) {
	d.t.Helper()
	await(d.t, "the title is "+title, func() bool { return d.do("getwindowname", d.window) == title })
}

// selectAt clicks until a creature is there. xdotool sends a click's press and release together, so both fall in one frame.
func (d *desktop) selectAt(x, y int, name string) {
	d.t.Helper()
	d.do("key", "Escape")
	d.awaitTitle("Savannah")
	await(d.t, "a click selects "+name, func() bool {
		return d.do("mousemove", x, y, "click", 1, "getwindowname", d.window) == name+" - Savannah"
	})
}

func (d *desktop) enter(key, text string) {
	d.do("key", key)
	d.do("type", text)
	d.do("key", "Return")
}

func (d *desktop) awaitExit() (result struct{ Population int }) {
	d.t.Helper()
	if err := errors.Join(d.process.Wait(), json.Unmarshal(d.stdout.Bytes(), &result)); err != nil {
		d.t.Fatalf("%v\n%s", err, &d.stderr)
	}
	return result
}

func TestTheRealWindow(t *testing.T) {
	program := filepath.Join(t.TempDir(), "savannah")
	if output, err := exec.Command("go", "build", "-tags", "window", "-o", program, "savannah").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Run("says so when there is no display", func(t *testing.T) {
		for _, display := range []string{"", "unusable"} {
			t.Setenv("DISPLAY", display)
			play := exec.Command(program, "play")
			play.Dir = t.TempDir()
			output, _ := play.CombinedOutput()
			left, _ := os.ReadDir(play.Dir)
			if play.ProcessState.ExitCode() != 1 || !bytes.HasPrefix(output, []byte("savannah: there is no display")) || len(left) > 0 {
				t.Errorf("DISPLAY=%q: %v, leaving %v: %s", display, play.ProcessState, left, output)
			}
		}
	})
	t.Run("obeys the mouse and the keyboard", func(t *testing.T) { playByHand(t, program) })
	t.Run("saves on any layout", func(t *testing.T) {
		// These are X's codes for the keys that a US keyboard calls semicolon and S.
		for layout, code := range map[string]int{"dvorak": 47, "ru": 39} {
			useVirtualDisplay(t)
			if output, err := exec.Command("setxkbmap", layout).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			dir := filepath.Join(t.TempDir(), "garden")
			d := launch(t, program, "--out", dir, "--population", "2")
			d.do("key", fmt.Sprint("ctrl+", code))
			await(t, "Ctrl-S saves on "+layout, func() bool { return len(savedGestures(t, dir)) > 0 })
			_, _ = d.process.Process.Kill(), d.process.Wait()
		}
	})
}

func playByHand(t *testing.T, program string) {
	useVirtualDisplay(t)
	// A twin of the run, without a screen, tells where the window will draw the pupil.
	twin := newRig(t, livetest.Folder(t, "garden", 2))
	pupil := *twin.snapshot.Find(twin.scene.Selected)
	x, y := twin.middle(pupil.ID)
	fromX, fromY, toX := int(x), int(y), int(x+2*twin.scene.Camera.Zoom)
	twin.send(input.Event{Kind: input.Pressed, X: x, Y: y}, input.Event{Kind: input.Moved, X: float64(toX), Y: y}, input.Event{Kind: input.Released, X: float64(toX), Y: y})
	twin.until("the twin is dropped", func() bool { a := twin.snapshot.Find(pupil.ID); return !a.Held && a.Square != pupil.Square })
	twin.rest()
	x, y = twin.middle(pupil.ID)

	dir := filepath.Join(t.TempDir(), "garden")
	d := launch(t, program, "--out", dir, "--population", "2", "--seed", "1")
	d.selectAt(fromX, fromY, pupil.Name)
	d.do("mousedown", 1, "mousemove", toX, fromY, "mouseup", 1)
	d.selectAt(int(x), int(y), pupil.Name)
	d.do("click", 3, "key", "x")
	d.enter("Return", "eat fruit")
	d.enter("n", "Kito")
	d.awaitTitle("Kito - Savannah")
	d.do("key", "ctrl+s")
	await(t, "the save is made", func() bool { return len(savedGestures(t, dir)) >= 6 })
	// Only what Ctrl-S saved can outlive a kill.
	_, _ = d.process.Process.Kill(), d.process.Wait()

	want := []world.GestureKind{world.HandTeach, world.HandPickUp, world.HandDrop, world.HandPet, world.HandSlap, world.HandSay}
	got := savedGestures(t, dir)
	if !slices.EqualFunc(got, want, func(g world.Gesture, kind world.GestureKind) bool { return g.Kind == kind }) ||
		got[1].Target != pupil.Number || got[2].At != twin.hand.square || got[3].Target != pupil.Number || got[4].Target != pupil.Number {
		t.Fatalf("the hand did %+v", got[1:])
	}

	d = launch(t, program, dir, "drives")
	d.awaitTitle("drives - Savannah")
	await(t, "Tab reaches Kito", func() bool { return d.do("key", "Tab", "sleep", .2, "getwindowname", d.window) == "Kito - Savannah" })
	d.do("windowsize", d.window, 1000, 700, "sleep", .3, "key", "ctrl+q")
	if result := d.awaitExit(); result.Population != 2 {
		t.Errorf("it closed with %+v", result)
	}
	saved, err := runs.Read(dir, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = saved.Close() }()
	if words := saved.Run.(*wild.Run).Inhabitant(pupil.Number).Creature.Vocabulary(); !slices.ContainsFunc(words, func(e creature.LearnedWord) bool { return e.Word == "eat" }) {
		t.Errorf("after reopening it knows %v", words)
	}
}
