package window

import (
	"slices"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/ui"
)

// drawChoices lists, beside the prompt, the choices that begin as the word being typed does.
func (a *App) drawChoices(prompt art.Rect) {
	p, learned := a.prompt, a.learnedWords()
	typed := string(p.text)
	before, begun := "", typed
	if cut := strings.LastIndexByte(typed, ' '); cut >= 0 && p.speech {
		before, begun = typed[:cut+1], typed[cut+1:]
	}
	var chips []ui.Chip
	for _, choice := range p.Choices {
		if !strings.HasPrefix(strings.ToLower(choice), strings.ToLower(begun)) {
			continue
		}
		chip := ui.Chip{Text: choice, Press: func() {
			if p.text, p.selected = []rune(before+choice+" "), false; !p.speech {
				a.submitPrompt()
			}
		}}
		if p.speech && slices.Contains(learned, choice) {
			chip.Colour = art.Gold
		}
		chips = append(chips, chip)
	}
	// There are few enough rows to leave the middle of the land in view.
	rows, choiceRows := ui.ChipRows(chips, prompt.W-20), min(max(int(a.scene.Camera.Window.H/2-210)/ui.ChipHeight, 2), 8)
	if narrow(a.scene.Camera.Window) {
		choiceRows = 2
	}
	if len(rows) > choiceRows {
		// One more chip turns the page, so the rows are set narrower to leave it room.
		pages := slices.Collect(slices.Chunk(ui.ChipRows(chips, prompt.W-20-24), choiceRows))
		rows = pages[p.choicePage%len(pages)]
		last := &rows[len(rows)-1]
		*last = append(slices.Clip(*last), ui.Chip{Text: "›", On: true, Press: func() { p.choicePage++ }})
	}
	if len(rows) == 0 {
		return
	}
	card := art.Rect{X: prompt.X, W: prompt.W, H: ui.ChipHeight*float64(len(rows)) + 14}
	if card.Y = prompt.Y - card.H - 6; narrow(a.scene.Camera.Window) {
		card.Y = a.nextBanner(card.H).Y
	}
	a.page.Popup(card)
	for i, row := range rows {
		a.page.Chips(art.Rect{X: card.X + 10, Y: card.Y + 7 + ui.ChipHeight*float64(i), W: card.W - 20}, row)
	}
}
