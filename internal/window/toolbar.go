package window

import "savannah/internal/art"

// drawToolbar shows the hand's gestures.
func (a *App) drawToolbar() {
	buttons := a.buttons(cmdPet, cmdWave, cmdSay, cmdSlap, cmdGarden, cmdHelp)
	card := toolbarFrame(a.scene.Camera.Window, a.scene.Camera.Viewport)
	pitch := (card.W - 12) / float64(len(buttons))
	a.page.Card(card)
	for i, button := range buttons {
		a.page.Button(art.Rect{X: card.X + 7 + pitch*float64(i), Y: card.Y + 7, W: pitch - 2, H: 38}, button)
	}
}
