package window

import (
	"cmp"
	"math"
	"strings"
	"unicode"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/live"
	"savannah/internal/window/ui"
)

// prompt is a line being typed. While one is open, letters are text and not commands.
type prompt struct {
	ui.Question
	text     []rune
	selected bool // the next letter replaces the text
	limit    int
	chooser  bool // it has a button that chooses a file
	speech   bool // it lists words, and names what the hand points at

	choicePage int
}

const longestAnswer = 4096

func (a *App) ask(q ui.Question) {
	a.prompt = &prompt{Question: q, text: []rune(q.Text), selected: q.Text != "", limit: longestAnswer}
}

func (a *App) editPrompt(event input.Event) {
	switch p := a.prompt; {
	case event.Kind == input.Typed && unicode.IsPrint(event.Letter) && (p.selected || len(p.text) < p.limit):
		if p.selected {
			p.text = nil
		}
		p.text, p.selected = append(p.text, event.Letter), false
	case event.Key == input.Backspace:
		p.text, p.selected = p.text[:max(len(p.text)-1, 0)], false
	case event.Key == input.ArrowRight:
		p.selected = false
	case event.Key == input.Escape:
		a.prompt = nil
	case event.Key == input.Enter:
		a.submitPrompt()
	}
}

func (a *App) submitPrompt() {
	p := a.prompt
	if a.prompt = nil; p == nil || strings.TrimSpace(string(p.text)) == "" {
		return
	}
	if err := p.Submit(strings.TrimSpace(string(p.text))); err != nil {
		a.prompt, p.selected = p, true
		a.showNotice(live.Notice{Text: "Cannot do that: " + err.Error() + ".", Failure: true})
	}
}

func (a *App) drawPrompt() {
	p, page, box := a.prompt, &a.page, promptFrame(a.scene.Camera.Window, a.scene.Camera.Viewport)
	if p == nil {
		return
	}
	if narrow(a.scene.Camera.Window) {
		a.bannerTop = box.Y + box.H + 6
	}
	a.drawChoices(box)
	page.Popup(box)
	label, pointed := p.Label, a.pointedThing()
	if p.speech && pointed != "" {
		label += ", pointing at " + pointed
	}
	page.Tint(art.Gold).Text(art.Caption, box.X+16, box.Y+17, art.Caption.Clip(label, 205))
	page.Tint(ui.Muted).TextRight(art.Small, box.X+box.W-40, box.Y+17, "Enter sends, Esc cancels")
	page.Button(art.Rect{X: box.X + box.W - 36, Y: box.Y + 3, W: 28, H: 27}, ui.Button{Icon: art.Icons.Close, Press: func() { a.prompt = nil }})
	field := art.Rect{X: box.X + 10, Y: box.Y + 31, W: box.W - 20, H: 31}
	button, width := ui.Button{Label: "OK", On: true, Press: a.submitPrompt}, 44.0
	if p.chooser {
		button, width = ui.Button{Label: "Choose a file", On: true}, 116
	}
	field.W -= width + 8
	beside := art.Rect{X: field.X + field.W + 8, Y: field.Y, W: width, H: field.H}
	if page.Button(beside, button); p.chooser {
		a.output.Chooser = beside
	}
	a.output.TextField = field
	a.drawField(field)
}

func (a *App) drawField(field art.Rect) {
	p, page := a.prompt, &a.page
	page.Tint(ui.Sunken).RoundBox(field, 8)
	shown := p.text[max(len(p.text)-100, 0):]
	for art.Heading.Width(string(shown)) > field.W-24 {
		shown = shown[1:]
	}
	width := art.Heading.Width(string(shown))
	if len(shown) == 0 {
		page.Tint(ui.Muted.Fade(.7)).Text(art.Body, field.X+16, field.Y+15, art.Body.Clip(cmp.Or(p.Hint, p.Text), field.W-20))
	} else if p.selected {
		page.Tint(art.Gold.Fade(.3)).RoundBox(art.Rect{X: field.X + 8, Y: field.Y + 4, W: width + 4, H: 23}, 4)
	}
	page.Tint(ui.Text).Text(art.Heading, field.X+10, field.Y+15, string(shown))
	if math.Mod(a.clock, 1) < .6 {
		page.Tint(art.Gold).Box(art.Rect{X: field.X + 11 + width, Y: field.Y + 6, W: 2, H: 19})
	}
}
