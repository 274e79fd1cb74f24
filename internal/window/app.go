// Package window is the game that 'savannah play' opens: it turns the user's
// input into gestures of the hand, and moments of a run into pictures. It needs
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
	moment    *view.Moment
	scene     *scene.Scene
	page      ui.Page
	inspector inspector.Inspector
	picture   art.Picture
	clock     float64 // seconds of animation
	frames    int
	seconds   float64

	pointer pointer
	hand    hand
	arrows  map[input.Key]bool
	prompt  *prompt
	toasts  []toast

	speed                               int // an index into speeds
	paused, following, helping, closing bool
}

// New opens an app on a run, looking at one of its creatures.
func New(run *live.Run, paused bool) *App {
	a := &App{run: run, moment: run.Latest(), arrows: map[input.Key]bool{}, paused: paused}
	a.scene = scene.New(a.moment)
	a.inspector.Select = a.follow
	if star := a.moment.Liveliest(); star != nil {
		a.follow(star.ID)
		a.scene.Camera.Centre, _ = a.scene.Where(star.ID)
	}
	a.setPace()
	a.tell(live.Notice{Text: "Right-click a creature to pet it, and drag to carry it. Press " + commands[cmdHelp].shortcut.String() + " for help."})
	return a
}

// longestFrame, in seconds, keeps a hiccup from swallowing a whole gesture.
const longestFrame = .1

// Director plays the app in real time until the user quits or the context ends.
func (a *App) Director(ctx context.Context) screen.Director {
	last := time.Now()
	return func(events []input.Event, size screen.Size) (screen.Frame, bool) {
		elapsed := time.Since(last)
		last, a.frames, a.seconds = last.Add(elapsed), a.frames+1, a.seconds+elapsed.Seconds()
		return a.frame(events, size, min(elapsed.Seconds(), longestFrame)), !a.closing && ctx.Err() == nil
	}
}

// Shown is how many frames the app has drawn, in how many seconds.
func (a *App) Shown() (frames int, seconds float64) { return a.frames, a.seconds }

// frame acts on some events, lets some seconds pass, and draws.
func (a *App) frame(events []input.Event, size screen.Size, seconds float64) screen.Frame {
	// Events refer to what was on the screen, so they come before anything moves.
	for _, event := range events {
		a.handle(event)
	}
	a.advance(size, seconds)
	a.draw(size)
	title := "Savannah"
	if actor := a.moment.Find(a.scene.Selected); actor != nil {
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
	a.moment = a.run.Latest()
	for _, notice := range a.run.TakeNotices() {
		a.tell(notice)
	}
	whole := art.Rect{W: size.Width, H: size.Height}
	stage := whole
	if a.moment.Find(a.scene.Selected) != nil {
		stage.W -= inspector.Width + gutter
	}
	a.scene.Camera.Resize(whole, stage)
	a.steer(seconds)
	a.moveHand()
	a.scene.Advance(a.moment, seconds, max(a.run.Rate(), live.NormalPace))
}

func (a *App) inspecting() bool { return a.moment.Inside != nil }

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
		a.inspector.Draw(&a.page, frame, a.moment, a.clock)
	}
	a.drawToasts()
	a.drawPrompt()
	a.drawHelp()
	a.page.Hint(a.scene.Camera.Window)
	a.drawHand(b)
}
