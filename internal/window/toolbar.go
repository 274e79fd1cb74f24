package window

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/scene"
	"savannah/internal/window/ui"
)

// toolbarFrame is centred, as far as the minimap leaves room.
func (a *App) toolbarFrame() art.Rect {
	const width, height = 402, 52
	stage := a.scene.Camera.Stage
	return art.Rect{X: math.Round(max((stage.W-width)/2, minimapSide+2*gutter)), Y: stage.H - gutter - height, W: width, H: height}
}

// drawToolbar shows the hand's gestures.
func (a *App) drawToolbar() {
	buttons := []ui.Button{
		{Icon: art.Icons.Heart, Colour: art.Rose, Label: "Pet", Hint: "Reward what it just did (P, or right-click)", Press: func() { a.touchChosen(scene.Pet) }},
		{Icon: art.Hands.Open, Label: "Wave", Hint: "Get its attention (W)", Press: a.wave},
		{Icon: art.Icons.Speech, Label: "Say", Hint: "Type a word or two (Enter)", Press: a.askWords},
		{Icon: art.Icons.Star, Colour: art.Gold, Label: "Slap", Hint: "Punish what it just did (X)", Press: func() { a.touchChosen(scene.Slap) }},
		{Label: "Help", Hint: "Every control (H)", Press: a.toggleHelp},
	}
	card := a.toolbarFrame()
	pitch := (card.W - 12) / float64(len(buttons))
	a.page.Card(card)
	for i, button := range buttons {
		a.page.Button(art.Rect{X: card.X + 7 + pitch*float64(i), Y: card.Y + 7, W: pitch - 2, H: 38}, button)
	}
}
