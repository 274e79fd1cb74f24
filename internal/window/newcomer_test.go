package window

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/ui"
	"savannah/population"
	"savannah/saves/runs"
	"savannah/world"
)

// player uses a game as a person would: it reads the screen, and has a mouse and a keyboard.
type player struct {
	rig
	look  func(func()) // lets the test read the app between two frames
	click func(x, y float64)
	wheel func(x, y, notches float64)
	keys  func(text string) // with \r for Enter
}

func (p player) until(what string, done func() bool) {
	p.t.Helper()
	await(p.t, what, func() (is bool) { p.look(func() { is = done() }); return is })
}

// settle waits until the game has seen the pointer at a place, and has drawn what came of it.
func (p player) settle(x, y float64) {
	p.t.Helper()
	var then int
	p.until("the pointer arrives", func() bool { then = p.frames; return math.Hypot(p.pointer.x-x, p.pointer.y-y) < 2 })
	p.until("the screen is drawn again", func() bool { return p.frames > then+2 })
}

// find waits for something on the screen whose words begin so, and scrolls the panel down and up if it has to.
func (p player) find(words string) (found ui.Region) {
	p.t.Helper()
	began, turns := time.Now(), 0
	await(p.t, fmt.Sprintf("the screen shows %q", words), func() (shown bool) {
		var panel art.Rect
		p.look(func() {
			for _, region := range p.page.Regions() {
				if top, _ := p.page.At(region.Centre()); !shown && top.Rect == region.Rect && strings.HasPrefix(region.Label, words) {
					found, shown = region, true
				}
			}
			panel = p.inspectorFrame(p.scene.Camera.Window)
		})
		if !shown && time.Since(began) > time.Second/5 {
			turns++
			x, y := panel.X+4+6*float64(turns%2), panel.Y+panel.H-20
			p.wheel(x, y, map[bool]float64{false: -3, true: 20}[turns%8 == 0])
			p.settle(x, y)
		}
		return shown
	})
	return found
}

func (p player) press(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		x, y := p.find(label).Centre()
		p.click(x, y)
		p.settle(x, y)
	}
}

// pass lets the paused game run until something is so.
func (p player) pass(what string, done func() bool) {
	p.t.Helper()
	p.until(what, func() bool {
		if done() {
			return true
		}
		p.stepBy(100)
		return false
	})
}

// stepBy waits until some steps have been made.
func (p player) stepBy(steps world.Time) {
	then := p.run.Latest().Now + steps
	for range steps {
		p.run.Step()
	}
	await(p.t, "the steps are made", func() bool { return p.run.Latest().Now >= then })
}

// say speaks and waits for the step in which it is heard.
func (p player) say(lines ...string) {
	p.t.Helper()
	then := p.run.Latest().Now + world.Time(len(lines))
	p.keys("\r" + strings.Join(lines, "\r\r") + "\r")
	p.until("it is heard", func() bool { return p.snapshot.Now >= then })
}

func (p player) hatchAndName(name string) {
	p.t.Helper()
	p.press("Hatch")
	p.until("the egg cracks", func() bool { p.clock += .5; return p.prompt != nil })
	p.keys(name + "\r")
	p.until(name+" is shown", func() bool { return p.hatching == nil && p.shows(name) })
}

func (p player) visit(name string) {
	p.t.Helper()
	p.press(name)
	p.until(name+" is shown", func() bool { return p.shows(name) })
}

func (p player) shows(name string) bool {
	return p.snapshot.Life != nil && p.snapshot.Life.Name == name
}

// raiseAFamily is the whole of a newcomer's path.
func (p player) raiseAFamily() {
	p.find("Choose an egg")
	p.press("New egg, female")
	p.hatchAndName("Asha")
	p.find("Pet Asha")
	p.press("Habits")
	for range 3 {
		for _, lesson := range [][]string{{"bop", "clean", "yes"}, {"zig", "clean", "no"}, {"Asha", "look-around", "yes"}} {
			p.say(lesson...)
			p.stepBy(30)
		}
	}
	p.find("cleans itself when it hears “bop”")
	p.find("looks around when it hears its name")

	p.press("Garden", "New egg, male")
	p.hatchAndName("Bo")
	p.pass("Bo has grown", func() bool { return p.snapshot.Find(p.scene.Selected).Member.Unready == nil })
	p.press("Care", "Asha", "Garden", "Log")
	p.find("Asha is expecting an egg by Bo.")
	p.pass("their egg hatches", func() bool { return p.snapshot.Creatures == 3 })
	var child string
	p.look(func() { child = p.snapshot.Actors[2].Name })
	p.press("Roster")
	p.visit(child)
	p.press("Genes", "Looks", "the coat has a vote", "amount")
	p.keys("7\r")
	p.find("Hatch")
	p.hatchAndName("Cleo")

	p.press("Garden", "Roster")
	p.visit("Asha")
	p.pass("Asha's life is over", func() bool { return !p.inspecting() })
	p.press("Family")
	p.visit(child)
	p.visit("Asha")
	p.press("Story")
	for _, line := range []string{"Asha has died of old age", "Asha has laid an egg.", "Asha was first rewarded", "Asha has learned a first word"} {
		p.find(line)
	}
	p.press("Its egg")
	p.hatchAndName("Asha II")
}

// checkFamily reads what was saved of raiseAFamily.
func (p player) checkFamily() {
	p.close()
	var names []string
	var hatched []*genome.Genome
	paired := false
	for _, in := range livetest.Journal(p.t, p.dir) {
		switch {
		case in.Naming != nil:
			names = append(names, in.Naming.Name)
		case in.Adoption != nil:
			hatched = append(hatched, in.Adoption.Genome)
		case in.Care != nil:
			paired = paired || in.Care.Kind == population.Pair
		}
	}
	if !paired || !slices.Equal(names, []string{"Asha", "Bo", "Cleo", "Asha II"}) || len(hatched) != 4 || hatched[3].ID() != hatched[0].ID() {
		p.t.Fatalf("the journal has the names %v and %d hatchings; of a pairing, %v", names, len(hatched), paired)
	}
	saved, err := runs.Read(p.dir, 1)
	must(p.t, err)
	child, err := saved.History.Genome(3)
	must(p.t, errors.Join(err, saved.Close()))
	if changes := explain.Diff(child, hatched[2]); len(changes) != 1 || !strings.Contains(changes[0].Words, "a vote for 7 of") {
		p.t.Errorf("Cleo differs from the child in %v", changes)
	}
}

func (r rig) player() player {
	return player{
		rig:   r,
		look:  func(read func()) { r.frames++; r.send(); read() },
		click: func(x, y float64) { r.send(click(input.Primary, x, y)...) },
		wheel: func(x, y, notches float64) { r.send(input.Event{Kind: input.Scrolled, X: x, Y: y, Scroll: notches}) },
		keys: func(text string) {
			for _, event := range typing(text) {
				if event.Letter == '\r' {
					event = key(input.Enter)
				}
				r.send(event)
			}
		},
	}
}

func TestANewcomerRaisesAFamily(t *testing.T) {
	p := newRig(t, livetest.Hatchery(t)).player()
	p.raiseAFamily()
	p.checkFamily()
}
