package window

import (
	"unicode"

	"savannah/internal/window/input"
	"savannah/internal/window/inspector"
	"savannah/internal/window/scene"
	"savannah/internal/window/view"
)

func (a *App) handleKey(event input.Event) {
	switch {
	case event.Kind == input.KeyUp:
		delete(a.arrows, event.Key)
	case event.Command && event.Key == 's':
		a.run.Save()
	case event.Command && event.Key == 'q':
		a.closing = true
	case a.prompt != nil:
		a.edit(event)
	case event.Kind == input.Typed:
		a.typed(unicode.ToLower(event.Letter))
	default:
		a.keyDown(event)
	}
}

// typed goes by the letter and not the key, so that it suits any keyboard. Pet and slap are far apart on purpose.
func (a *App) typed(letter rune) {
	x, y := a.scene.Camera.Stage.Centre()
	switch letter {
	case 'p':
		a.touchChosen(scene.Pet)
	case 'x':
		a.touchChosen(scene.Slap)
	case 'w':
		a.wave()
	case 't':
		a.run.SetMachine(a.handSquare())
	case 'f':
		a.toggleFollowing()
	case 'n':
		a.askName()
	case 'e':
		a.export()
	case 'i':
		a.askImport()
	case 'h', '?':
		a.toggleHelp()
	case ' ':
		a.togglePause()
	case '.':
		a.stepOnce()
	case '[':
		a.changeSpeed(-1)
	case ']':
		a.changeSpeed(1)
	case '+', '=':
		a.zoom(1.4, x, y)
	case '-':
		a.zoom(1/1.4, x, y)
	default:
		if tab := int(letter - '1'); tab >= 0 && tab < inspector.Tabs() {
			a.inspector.Tab = tab
		}
	}
}

func (a *App) keyDown(event input.Event) {
	switch key := event.Key; {
	case key == input.Enter:
		a.askWords()
	case key == input.Help, key == input.Escape && a.helping:
		a.toggleHelp()
	case key == input.Escape:
		a.choose(view.ID{})
	case key == input.Tab && event.Shift:
		a.selectNext(-1)
	case key == input.Tab:
		a.selectNext(1)
	case arrows[key] != [2]float64{}:
		a.arrows[key] = true
	}
}
