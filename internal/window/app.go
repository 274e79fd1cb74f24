// Package window is the game that 'savannah play' opens: it turns the user's
// input into gestures of the hand, and snapshots of a run into pictures. It needs
// no display itself; package screen shows what it draws.
//
//   - The simulation's goroutine, and all that touches a run: package live.
//   - The copies that pass from there to here: package view.
//   - The land and its animals: package scene. Panels: packages ui and inspector.
package window

import (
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

	speed                                int // an index into speeds
	paused, following, helpOpen, closing bool
}

// New opens an app on a run, looking at one of its creatures.
func New(run *live.Run, paused bool) *App {
	a := &App{run: run, snapshot: run.Latest(), heldArrows: map[input.Key]bool{}, paused: paused}
	a.scene = scene.New(a.snapshot)
	a.inspector.Select = a.follow
	if first := a.snapshot.MostCrowded(); first != nil {
		a.follow(first.ID)
		a.scene.Camera.Centre, _ = a.scene.Where(first.ID)
	}
	a.setPace()
	a.showNotice(live.Notice{Text: "Right-click a creature to pet it, and drag to carry it. Press " + commands[cmdHelp].shortcut.String() + " for help."})
	return a
}

// maxFrameSeconds, in seconds, keeps a hiccup from swallowing a whole gesture.
const maxFrameSeconds = .1

// FrameFunc plays the app in real time until the user quits or the context ends.
func (a *App) FrameFunc(ctx context.Context) screen.FrameFunc {
	last := time.Now()
	return func(events []input.Event, size screen.Size) (screen.Frame, bool) {
		elapsed := time.Since(last)
		last, a.frames, a.seconds = last.Add(elapsed), a.frames+1, a.seconds+elapsed.Seconds()
		return a.frame(events, size, min(elapsed.Seconds(), maxFrameSeconds)), !a.closing && ctx.Err() == nil
	}
}

// FramesDrawn is how many frames the app has drawn, in how many seconds.
func (a *App) FramesDrawn() (frames int, seconds float64) { return a.frames, a.seconds }

// frame acts on some events, lets some seconds pass, and draws.
func (a *App) frame(events []input.Event, size screen.Size, seconds float64) screen.Frame {
	// Events refer to what was on the screen, so they come before anything moves.
	for _, event := range events {
		a.handle(event)
	}
	a.advance(size, seconds)
	a.draw(size)
	title := "Savannah"
	if actor := a.snapshot.Find(a.scene.Selected); actor != nil {
		title = actor.Name + " - Savannah"
	}
	return screen.Frame{Picture: &a.picture, Title: title}
}

func (a *App) handle(event input.Event) {
	switch event.Kind {
	case input.KeyDown, input.KeyUp, input.Typed:
		a.handleKey(event)
	case input.Dropped:
		for _, path := range event.Paths {
			a.run.Import(path)
		}
	default:
		a.handlePointer(event)
	}
}

func (a *App) advance(size screen.Size, seconds float64) {
	a.clock += seconds
	a.snapshot = a.run.Latest()
	for _, notice := range a.run.TakeNotices() {
		a.showNotice(notice)
	}
	whole := art.Rect{W: size.Width, H: size.Height}
	viewport := whole
	if a.snapshot.Find(a.scene.Selected) != nil {
		viewport.W -= inspector.Width + gutter
	}
	a.scene.Camera.Resize(whole, viewport)
	a.moveCamera(seconds)
	a.moveHand()
	a.scene.Advance(a.snapshot, seconds, max(a.run.Rate(), live.NormalPace))
}

func (a *App) inspecting() bool { return a.snapshot.Details != nil }

// gutter is the space between a panel and the edge of the window.
const gutter = 12

func (a *App) draw(size screen.Size) {
	a.picture.Stamps = a.picture.Stamps[:0]
	b := a.picture.Brush().Scale(size.Scale)
	a.scene.Draw(b, size.Scale)
	a.drawCredit(b)

	a.page.Begin(b)
	a.drawClock()
	a.drawMinimap()
	a.drawToolbar()
	if a.inspecting() {
		a.inspector.Buttons = a.buttons(cmdFollow, cmdRename, cmdExport, cmdDeselect)
		frame := art.Rect{X: size.Width - inspector.Width - gutter, Y: gutter, W: inspector.Width, H: size.Height - 2*gutter}
		a.inspector.Draw(&a.page, frame, a.snapshot, a.clock)
	}
	a.drawToasts()
	a.drawPrompt()
	a.drawHelp()
	a.page.Hint(a.scene.Camera.Window)
	a.drawHand(b)
}
