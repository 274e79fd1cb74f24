// Package window is the game that 'savannah play' opens: it turns the user's
// input into gestures of the hand, and snapshots of a run into pictures. It needs
// no display itself; package screen shows what it draws, in a window or a browser.
//
//   - The simulation's goroutine, and all that touches a run: package live.
//   - The copies that pass from there to here: package view.
//   - The land and its animals: package scene. Panels: packages ui and inspector.
//   - Voices and effects: package sound.
//
// A new kind of feature needs a row in art.Sceneries, art.Animals or art.Items; an action one
// in live.actionLooks; a key one in commands; and a tab one in inspector.tabs.
package window

import (
	"cmp"
	"context"
	"time"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/inspector"
	"savannah/internal/window/live"
	"savannah/internal/window/scene"
	"savannah/internal/window/screen"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// App is one window on one run.
type App struct {
	run       *live.Run
	snapshot  *view.Snapshot
	scene     *scene.Scene
	page      ui.Page
	inspector inspector.Inspector
	picture   art.Picture
	clock     float64 // seconds of animation
	frames    int
	seconds   float64

	pointer    pointer
	hand       hand
	heldArrows map[input.Key]bool
	lastKey    input.Key
	prompt     *prompt
	toasts     []toast
	hatching   *hatching
	ears       ears
	hintsDone  int
	bannerTop  float64      // of the next thing to go under the clock
	output     screen.Frame // of the frame being made

	speed                                int // an index into speeds
	paused, following, helpOpen, closing bool
	away, inBrowser, muted               bool
	openFile                             func(path string)
}

// Options are how an app opens.
type Options struct {
	Paused bool
	// InBrowser means that the user may be on another machine, so nothing typed is taken for a path.
	InBrowser bool
	// OpenFile shows a page in the user's browser, without waiting. If it is nil, the page is downloaded.
	OpenFile func(path string)
}

// New opens an app on a run, looking at one of its creatures. Time starts with the first frame.
func New(run *live.Run, options Options) *App {
	a := &App{run: run, snapshot: run.Latest(), heldArrows: map[input.Key]bool{}, paused: options.Paused, inBrowser: options.InBrowser, away: true, openFile: options.OpenFile}
	a.scene = scene.New(a.snapshot)
	a.hintsDone, a.muted = a.snapshot.Garden.Hints, a.snapshot.Garden.Muted
	a.inspector = inspector.Inspector{Run: run, GardenOpen: a.snapshot.Creatures == 0, Actions: inspector.Actions{
		Follow: a.follow, Show: a.showPage, Ask: a.ask, Hatch: a.beginHatching, Import: a.askImport,
		Buttons: func() []ui.Button { return a.buttons(cmdFollow, cmdRename, cmdExport, cmdDeselect) },
	}}
	if first := cmp.Or(a.snapshot.FirstFavourite(), a.snapshot.MostCrowded()); first != nil {
		a.follow(first.ID)
		a.scene.Camera.Centre, _ = a.scene.Where(first.ID)
	} else {
		home := a.snapshot.Home()
		a.scene.Camera.Centre = scene.Point{X: float64(home.X), Y: float64(home.Y)}
	}
	if a.hintsDone >= len(hints) {
		a.showMessage("Right-click a creature to pet it, and drag to carry it. Press " + commands[cmdHelp].shortcut.String() + " for help.")
	}
	return a
}

// maxFrameSeconds, in seconds, keeps a hiccup from swallowing a whole gesture.
const maxFrameSeconds = .1

// FrameFunc plays the app in real time until the user quits or the context ends.
func (a *App) FrameFunc(ctx context.Context) screen.FrameFunc {
	last := time.Now()
	return func(events []input.Event, size screen.Size) (screen.Frame, bool) {
		elapsed := time.Since(last)
		last = last.Add(elapsed)
		if !a.away {
			a.frames, a.seconds = a.frames+1, a.seconds+elapsed.Seconds()
		}
		return a.frame(events, size, min(elapsed.Seconds(), maxFrameSeconds)), !a.closing && ctx.Err() == nil
	}
}

// FramesDrawn is how many frames the app has drawn, in how many seconds.
func (a *App) FramesDrawn() (frames int, seconds float64) { return a.frames, a.seconds }

// frame acts on some events, lets some seconds pass, and draws.
func (a *App) frame(events []input.Event, size screen.Size, seconds float64) screen.Frame {
	a.output = screen.Frame{Picture: &a.picture, Title: "Savannah"}
	// Were time to start even for a moment, a file that is dropped on a hidden page would make a step.
	a.setAway(a.away && len(events) > 0 && events[len(events)-1].Kind == input.Away)
	// Events refer to what was on the screen, so they come before anything moves.
	for _, event := range events {
		a.handle(event)
	}
	if a.away {
		return a.output
	}
	a.advance(size, seconds)
	a.draw(size)
	if actor := a.snapshot.Find(a.scene.Selected); actor != nil {
		a.output.Title = actor.Name + " - Savannah"
	} else if a.inspector.GardenOpen {
		a.output.Title = "Garden - Savannah"
	}
	return a.output
}

func (a *App) handle(event input.Event) {
	switch event.Kind {
	case input.KeyDown, input.KeyUp, input.Typed:
		a.handleKey(event)
	case input.Dropped:
		for _, path := range event.Paths {
			a.run.Import(path)
		}
		for _, file := range event.Files {
			a.run.ImportFile(file)
		}
		if a.prompt != nil && a.prompt.chooser {
			a.prompt = nil
		}
	case input.Away:
		a.setAway(true)
		clear(a.heldArrows)
		a.letGo()
	default:
		a.handlePointer(event)
	}
}

func (a *App) advance(size screen.Size, seconds float64) {
	a.clock += seconds
	a.snapshot = a.run.Latest()
	for _, notice := range a.run.TakeNotices() {
		a.takeNotice(notice)
	}
	whole := art.Rect{W: size.Width, H: size.Height}
	a.scene.Camera.Resize(whole, a.viewport(whole))
	a.moveCamera(seconds)
	a.moveHand()
	a.scene.Advance(a.snapshot, seconds, max(a.run.Rate(), live.NormalPace))
	a.advanceHatching()
	a.listen()
}

func (a *App) inspecting() bool { return a.snapshot.Details != nil }

func (a *App) draw(size screen.Size) {
	a.picture.Stamps = a.picture.Stamps[:0]
	b := a.picture.Brush().Scale(size.Scale)
	a.scene.Marks = a.inspector.Colouring.Marks(a.snapshot)
	a.scene.Draw(b, size.Scale)
	a.drawCredit(b)

	a.page.Begin(b)
	a.drawClock()
	a.drawMinimap()
	a.drawToolbar()
	window := a.scene.Camera.Window
	a.bannerTop = clockFrame.Y + clockFrame.H + 8
	a.drawFavourites()
	a.drawHint()
	a.inspector.Draw(&a.page, a.inspectorFrame(window), narrow(window), a.snapshot, a.clock)
	a.drawHatching()
	a.drawPrompt()
	a.drawToasts()
	a.drawHelp()
	a.page.Hint(window)
	a.drawHand(b)
}
