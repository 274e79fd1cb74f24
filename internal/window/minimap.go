package window

import (
	"savannah/internal/art"
	"savannah/internal/window/scene"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// minimapSide is the minimap's side, in points.
const minimapSide = 156

func (a *App) drawMinimap() {
	page, land, camera := &a.page, a.snapshot.Land, &a.scene.Camera
	if narrow(camera.Window) {
		return
	}
	card := art.Rect{X: gutter, Y: camera.Window.H - gutter - minimapSide, W: minimapSide, H: minimapSide}
	page.Card(card)
	scale := (minimapSide - 16) / float64(land.Side)
	left, top := card.X+8, card.Y+8
	b := page.Move(left, top).Scale(scale)
	if a.scene.Marks != nil {
		b.Tint(scene.MarkedLand).Stamp(a.scene.Minimap())
	} else {
		b.Stamp(a.scene.Minimap())
	}

	for i := range a.snapshot.Actors {
		actor := &a.snapshot.Actors[i]
		x, y := float64(actor.Square.X)+.5, float64(actor.Square.Y)+.5
		switch actor.Kind {
		case view.Creature:
			if marks := a.scene.Marks; marks != nil {
				b.Tint(marks(actor)).Dot(x, y, max(.45, 1.3/scale))
			} else {
				b.Tint(art.Ink.Fade(.8)).Dot(x, y, max(.34, .8/scale))
			}
		case "ground-predator", "air-predator":
			b.Tint(art.Hex(0xd81e3c)).Dot(x, y, max(.35, 1.2/scale))
		}
	}
	if at, found := a.scene.Where(a.scene.Selected); found {
		b.Tint(art.Ink).Dot(at.X, at.Y, 4.5/scale)
		b.Dot(at.X, at.Y, 3/scale)
	}
	first, last := camera.ToLand(0, 0), camera.ToLand(camera.Viewport.W, camera.Viewport.H)
	x0, y0, x1, y1 := max(first.X, 0), max(first.Y, 0), min(last.X, float64(land.Side)), min(last.Y, float64(land.Side))
	for _, side := range [][4]float64{{x0, y0, x1, y0}, {x1, y0, x1, y1}, {x1, y1, x0, y1}, {x0, y1, x0, y0}} {
		b.Line(side[0], side[1], side[2], side[3], 1.6/scale)
	}
	page.AddRegion(ui.Region{Rect: card, Drag: func(x, y float64) {
		a.following, camera.Centre = false, scene.Point{X: (x - left) / scale, Y: (y - top) / scale}
	}})
}
