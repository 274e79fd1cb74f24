package window

import (
	"savannah/internal/art"
	"savannah/internal/window/ui"
)

// drawFavourites keeps the favourites' faces in view, with a sign on any that needs care.
func (a *App) drawFavourites() {
	const side, pitch = 42, 46
	var row art.Rect
	for i := range a.snapshot.Actors {
		actor := &a.snapshot.Actors[i]
		if !actor.Member.Favourite {
			continue
		}
		if row.H == 0 {
			row = a.nextBanner(side)
		}
		if row.W < side {
			return
		}
		b, rim, hint := a.page.Move(row.X+side/2, row.Y+side/2), ui.Panel, actor.Name
		if actor.ID == a.scene.Selected {
			rim = art.Gold
		}
		b.Tint(rim).Dot(0, 0, side/2)
		b.Tint(ui.Raised).Dot(0, 0, side/2-3)
		actor.Figure.DrawHead(b.Move(0, 4).Scale(36), actor.Face)
		if warning := actor.Member.Warning; warning != "" {
			hint += " is " + warning
			b.Tint(art.Ember).Dot(14, -14, 8)
			b.Move(14, -14).Scale(12).Stamp(art.Icons.Alarm)
		}
		a.page.AddRegion(ui.Region{Rect: art.Rect{X: row.X, Y: row.Y, W: side, H: side}, Hint: hint, Press: func() { a.follow(actor.ID) }})
		row.X, row.W = row.X+pitch, row.W-pitch
	}
}
