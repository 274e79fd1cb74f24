package window

import (
	"fmt"
	"math"

	"savannah/internal/art"
	"savannah/internal/window/live"
	"savannah/internal/window/ui"
	"savannah/world"
)

// speeds are multiples of the normal pace.
var speeds = []float64{1, 2, 4, 16, 64, math.Inf(1)}

func (a *App) setPace() {
	if a.paused || a.away || a.hatching != nil {
		a.run.SetPace(0)
	} else {
		a.run.SetPace(live.NormalPace * speeds[a.speed])
	}
}

// setAway stops time while nobody watches.
func (a *App) setAway(away bool) {
	if away != a.away {
		a.away = away
		a.setPace()
	}
}

func (a *App) togglePause() {
	a.paused = !a.paused
	a.setPace()
}

func (a *App) stepOnce() {
	a.paused = true
	a.setPace()
	a.run.Step()
}

func (a *App) changeSpeed(by int) {
	a.speed, a.paused = min(max(a.speed+by, 0), len(speeds)-1), false
	a.setPace()
}

// drawClock shows the time of day, the controls of time, and the rate really reached.
func (a *App) drawClock() {
	page, snapshot := &a.page, a.snapshot
	card := clockIn(a.scene.Camera.Window)
	page.Card(card)

	icon, colour := art.Icons.Sun, art.Gold
	if snapshot.Period() == world.Night.String() {
		icon, colour = art.Icons.Moon, art.Hex(0xcfd8ff)
	}
	dial := page.Move(card.X+29, card.Y+27)
	dial.Tint(ui.Raised).Ring(0, 0, 17)
	dial.Turn(2*math.Pi*(snapshot.Hour()-1./3)).Tint(colour).Dot(0, -17, 3.2)
	dial.Scale(20).Tint(colour).Stamp(icon)
	page.Tint(ui.Text).Text(art.Strong, card.X+58, card.Y+18, art.Strong.Clip(fmt.Sprintf("Day %d, %s", snapshot.Now.Day()+1, snapshot.Period()), 134))
	countText := fmt.Sprintf("%d living", snapshot.Creatures)
	if snapshot.Full {
		countText += ", and full"
	}
	page.Tint(ui.Muted).Text(art.Small, card.X+58, card.Y+37, countText)

	for i, button := range a.buttons(cmdPause, cmdStep, cmdSlower, cmdFaster) {
		page.Button(art.Rect{X: card.X + 196 + 36*float64(i), Y: card.Y + 10, W: 34, H: 34}, button)
	}

	asked := fmt.Sprintf("%g×", speeds[a.speed])
	if a.paused {
		asked = "Paused"
	} else if a.speed == len(speeds)-1 {
		asked = "Flat out"
	}
	page.Tint(ui.Text).Text(art.Strong, card.X+348, card.Y+18, asked)
	page.Tint(ui.Muted).Text(art.Small, card.X+348, card.Y+37, fmt.Sprintf("%.0f steps/s", a.run.Rate()))
}
