package window

import (
	"math"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/window/live"
	"savannah/internal/window/sound"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
	"savannah/world"
)

// hatching is an egg shown close while it hatches and is named. Time stands still for it.
type hatching struct {
	egg     *view.EggDetails
	began   float64
	cracks  int
	asked   bool    // the run has been asked for the baby
	baby    view.ID // once it has come
	arrived float64
	naming  bool
}

// hatchSeconds is how long the egg rocks.
const hatchSeconds, hatchCracks = 2.4, 3

func (a *App) beginHatching(egg *view.EggDetails) {
	if a.snapshot.Full {
		a.showNotice(live.Notice{Text: "Cannot hatch it: " + world.ErrFull.Error() + ".", Failure: true})
	} else if a.hatching == nil {
		a.hatching, a.prompt, a.toasts = &hatching{egg: egg, began: a.clock}, nil, nil
		a.setPace()
	}
}

func (a *App) endHatching() {
	a.hatching = nil
	a.setPace()
}

// noteHatched takes the run's answer.
func (a *App) noteHatched(notice live.Notice) {
	switch h := a.hatching; {
	case h == nil || !h.asked || isCreature(h.baby):
	case notice.Hatched && isCreature(notice.Arrival):
		h.baby, h.arrived = notice.Arrival, a.clock
	case notice.Failure:
		a.endHatching()
	}
}

func (a *App) advanceHatching() {
	h := a.hatching
	if h == nil {
		return
	}
	share := (a.clock - h.began) / hatchSeconds
	switch baby := a.snapshot.Find(h.baby); {
	case share < 1 && int(share*(hatchCracks+1)) > h.cracks:
		h.cracks++
		a.play(sound.Crack)
	case share >= 1 && !h.asked:
		h.asked = true
		a.run.Hatch(h.egg)
	case baby != nil && !h.naming:
		h.naming = true
		a.scene.Camera.Centre, _ = a.scene.Where(h.baby)
		a.askToName(baby, map[genome.Sex]string{genome.Female: "A girl! What is her name?", genome.Male: "A boy! What is his name?"}[h.egg.Sex])
	case h.naming && a.prompt == nil:
		a.endHatching()
	}
}

func (a *App) drawHatching() {
	h, page, window := a.hatching, &a.page, a.scene.Camera.Window
	if h == nil {
		return
	}
	age := a.clock - h.began
	page.Tint(art.Ink.Fade(.88 * art.Ramp(0, .3, age))).Box(window)
	page.AddRegion(ui.Region{Rect: window})
	x, _ := promptFrame(window, a.scene.Camera.Viewport).Centre()
	radius := min(window.H*.28, 160)
	stage := page.Move(x, window.H/2-40).Scale(radius).Fade(art.Ramp(0, .3, age))
	if narrow(window) {
		stage = stage.Move(0, .3)
	}
	stage.Tint(art.Gold).Haze(0, 0, 1.7)
	stage.Tint(art.Cream).Haze(0, 0, 1.2)
	ground, chick := stage.Move(0, .55), art.FigureAt(h.egg.Looks, h.egg.Sex, genome.Baby)
	art.Shadow(ground, .45)
	if !isCreature(h.baby) {
		share := art.Ramp(0, hatchSeconds, age)
		art.Egg(ground.Turn(.22*share*math.Sin(16*age)).Scale(2.8), chick.Coat(), art.Instance{Amount: .7 + .3*share})
		return
	}
	since := a.clock - h.arrived
	chick.Draw(ground.Scale(1.6*(.6+.4*art.Ramp(0, .25, since))), art.Standing.Pose(a.clock), art.Delighted, math.Mod(since, 3.7) > 3.57)
	for i := range 10 {
		stage.Turn(float64(i)*math.Pi/5).Move(0, -.5-.8*math.Sqrt(min(since, 1))).Scale(.2).Tint(art.Gold.Fade(art.Ramp(1.2, .6, since))).Stamp(art.Icons.Star)
	}
}
