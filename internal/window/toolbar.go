package window

import (
	"savannah/internal/art"
	"savannah/internal/window/scene"
	"savannah/internal/window/ui"
)

// drawToolbar shows the hand's gestures, centred where the minimap leaves room.
func (a *App) drawToolbar() {
	buttons := []ui.Button{
		{Icon: art.Icons.Heart, Colour: art.Rose, Label: "Pet", Hint: "Reward what it just did (P, or right-click)", Press: func() { a.touchChosen(scene.Pet) }},
		{Icon: art.Hands.Open, Label: "Wave", Hint: "Get its attention (W)", Press: a.wave},
		{Icon: art.Icons.Speech, Label: "Say", Hint: "Type a word or two (Enter)", Press: a.askWords},
		{Icon: art.Icons.Star, Colour: art.Gold, Label: "Slap", Hint: "Punish what it just did (X)", Press: func() { a.touchChosen(scene.Slap) }},
		{Label: "Help", Hint: "Every control (H)", Press: a.toggleHelp},
	}
	const pitch = 78
	stage := a.scene.Camera.Stage
	card := art.Rect{Y: stage.H - gutter - 52, W: pitch*float64(len(buttons)) + 12, H: 52}
	card.X = max(stage.W/2-card.W/2, minimapSide+2*gutter)
	a.page.Card(card)
	for i, button := range buttons {
		a.page.Button(art.Rect{X: card.X + 7 + pitch*float64(i), Y: card.Y + 7, W: pitch - 2, H: 38}, button)
	}
}
