package window

import (
	"math"

	"savannah/internal/art"
)

// toolbarFrame is centred, as far as the minimap leaves room.
func (a *App) toolbarFrame() art.Rect {
	const width, height = 402, 52
	viewport := a.scene.Camera.Viewport
	return art.Rect{X: math.Round(max((viewport.W-width)/2, minimapSide+2*gutter)), Y: viewport.H - gutter - height, W: width, H: height}
}

// drawToolbar shows the hand's gestures.
func (a *App) drawToolbar() {
	buttons := a.buttons(cmdPet, cmdWave, cmdSay, cmdSlap, cmdHelp)
	card := a.toolbarFrame()
	pitch := (card.W - 12) / float64(len(buttons))
	a.page.Card(card)
	for i, button := range buttons {
		a.page.Button(art.Rect{X: card.X + 7 + pitch*float64(i), Y: card.Y + 7, W: pitch - 2, H: 38}, button)
	}
}
