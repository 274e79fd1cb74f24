package window

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/scene"
)

func (a *App) drawHand(b art.Brush) {
	h, x, y := &a.hand, a.pointer.x, a.pointer.y
	age := a.clock - h.acted
	// A gesture made from the toolbar is shown at the creature that it was for.
	atX, atY := x, y
	if id := a.scene.Selected; h.touch != 0 || !a.pointing() {
		if h.touch != 0 {
			id = h.touched
		}
		if middleX, middleY, found := a.scene.Middle(id); found {
			atX, atY = middleX+.25*a.scene.Camera.Zoom, middleY-.4*a.scene.Camera.Zoom
		}
	}
	if h.said != "" && age < speechTime {
		scene.Bubble(b, atX, atY-24, h.said, art.Gold)
	}
	acting := b.Move(atX, atY).Scale(52)
	busy := age < gestureTime && (h.touch != 0 || h.waving)
	switch {
	case !busy:
	case h.touch == scene.Pet:
		acting.Move(.14*math.Sin(20*age), 0).Turn(-1.35 + .15*math.Sin(20*age)).Stamp(art.Hands.Flat)
	case h.touch == scene.Slap:
		acting.Move(.2, .6).Turn(.6-1.6*art.Ramp(0, .12, age)).Move(0, -.45).Stamp(art.Hands.Open)
	default:
		acting.Move(0, .4).Turn(.45*math.Sin(22*age)).Move(0, -.4).Stamp(art.Hands.Open)
	}

	cursor := b.Move(x, y)
	switch {
	case !a.pointer.inWindow:
	case h.carrying || a.pointer.drag != nil && a.pointing():
		cursor.Move(0, -10).Scale(46).Turn(math.Pi).Stamp(art.Hands.Closed)
	case !a.pointing():
		cursor.Scale(30).Turn(-.3).Move(.14, .5).Stamp(art.Hands.Pointing)
	case busy:
	case h.present:
		cursor.Scale(52).Turn(-.25).Stamp(art.Hands.Open)
	default:
		cursor.Scale(40).Turn(-.3).Move(.14, .5).Stamp(art.Hands.Pointing)
	}
}

// drawCredit says, under the selected creature, which of its deeds a pet or slap has just gone to.
func (a *App) drawCredit(b art.Brush) {
	details, h := a.snapshot.Details, &a.hand
	if details == nil || details.Credit.Step == 0 {
		return
	}
	if details.Credit != h.credited && details.ID == h.touched {
		h.credited, h.creditedAt = details.Credit, a.clock
	}
	at, found := a.scene.Where(details.ID)
	if age := a.clock - h.creditedAt; found && details.Credit == h.credited && age < creditTime {
		text, icon, colour := details.Credit.Label()+": "+details.Credit.Deed, art.Icons.Star, art.Gold
		if details.Credit.Petted {
			icon, colour = art.Icons.Heart, art.Rose
		}
		x, y := a.scene.Camera.ToWindow(at)
		width := art.Strong.Width(text) + 44
		b = b.Move(x-width/2, y+.16*a.scene.Camera.Zoom+24).Fade(art.Ramp(creditTime, creditTime-.4, age))
		b.Tint(art.Ink.Fade(.92)).RoundBox(art.Rect{W: width, H: 28}, 14)
		b.Move(18, 14).Scale(18).Tint(colour).Stamp(icon)
		b.Tint(art.Cream).Text(art.Strong, 32, 14, text)
	}
}
