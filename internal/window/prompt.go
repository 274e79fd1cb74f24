package window

import (
	"math"
	"strings"
	"unicode"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/ui"
	"savannah/population"
	"savannah/world"
)

// prompt is a line being typed. While one is open, letters are text and not commands.
type prompt struct {
	label   func() string
	hint    string
	text    []rune
	limit   int
	submit  func(string)
	chooser bool // it has a button that chooses a file
}

func (a *App) askWords() {
	a.prompt = &prompt{hint: "a name, one or two words, or both", limit: world.MaxName + 2*(world.MaxWordBytes+2), submit: a.speak, label: func() string {
		if thing := a.pointedThing(); thing != "" {
			return "Say, pointing at " + thing
		}
		return "Say"
	}}
}

func (a *App) askName() {
	if actor := a.requireSelected(); actor != nil {
		a.prompt = &prompt{hint: "a new name", limit: population.MaxName,
			label:  func() string { return "Rename " + actor.Name },
			submit: func(name string) { a.run.Rename(actor.ID, name) }}
	}
}

func (a *App) askImport() {
	a.prompt = &prompt{hint: "a file, or founder, or a baseline such as drives", limit: 4096,
		label:  func() string { return "Import" },
		submit: func(text string) { a.run.Import(typedPath(text)) }}
	if p := a.prompt; a.inBrowser {
		p.hint, p.submit, p.chooser = "founder, champion or a baseline", a.run.ImportBuiltIn, true
	}
}

func (a *App) editPrompt(event input.Event) {
	p := a.prompt
	switch {
	case event.Kind == input.Typed && unicode.IsPrint(event.Letter) && len(p.text) < p.limit:
		p.text = append(p.text, event.Letter)
	case event.Key == input.Backspace:
		p.text = p.text[:max(len(p.text)-1, 0)]
	case event.Key == input.Escape:
		a.prompt = nil
	case event.Key == input.Enter:
		a.prompt = nil
		if text := strings.TrimSpace(string(p.text)); text != "" {
			p.submit(text)
		}
	}
}

func (a *App) drawPrompt() {
	p, page, box := a.prompt, &a.page, promptFrame(a.scene.Camera.Window, a.scene.Camera.Viewport)
	if p == nil {
		return
	}
	page.Card(box)
	page.Tint(art.Gold).Text(art.Caption, box.X+16, box.Y+17, art.Caption.Clip(p.label(), 205))
	page.Tint(ui.Muted).TextRight(art.Small, box.X+box.W-40, box.Y+17, "Enter sends, Esc cancels")
	page.Button(art.Rect{X: box.X + box.W - 36, Y: box.Y + 3, W: 28, H: 27}, ui.Button{Icon: art.Icons.Close, Press: func() { a.prompt = nil }})
	field := art.Rect{X: box.X + 10, Y: box.Y + 31, W: box.W - 20, H: 31}
	if p.chooser {
		field.W -= 124
		a.output.Chooser = art.Rect{X: field.X + field.W + 8, Y: field.Y, W: 116, H: field.H}
		page.Button(a.output.Chooser, ui.Button{Label: "Choose a file", On: true})
	}
	a.output.TextField = field
	page.Tint(ui.Sunken).RoundBox(field, 8)
	shown := p.text[max(len(p.text)-100, 0):]
	for art.Heading.Width(string(shown)) > field.W-24 {
		shown = shown[1:]
	}
	if len(shown) == 0 {
		page.Tint(ui.Muted.Fade(.7)).Text(art.Body, field.X+16, field.Y+15, p.hint)
	}
	page.Tint(ui.Text).Text(art.Heading, field.X+10, field.Y+15, string(shown))
	if math.Mod(a.clock, 1) < .6 {
		page.Tint(art.Gold).Box(art.Rect{X: field.X + 11 + art.Heading.Width(string(shown)), Y: field.Y + 6, W: 2, H: 19})
	}
}
