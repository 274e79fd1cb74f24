package window

import (
	"fmt"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/inspector"
	"savannah/internal/window/ui"
)

type control struct{ keys, effect string }

// helpRow puts some commands on one line of the help.
func helpRow(ids ...commandID) control {
	var keys, effects []string
	for _, id := range ids {
		keys, effects = append(keys, commands[id].shortcut.String()), append(effects, commands[id].help)
	}
	return control{strings.Join(keys, "  "), strings.Join(effects, ", ")}
}

var helpColumns = []struct {
	title    string
	controls []control
}{
	{"The hand", []control{
		{"Click", "select a creature"}, {"Right-click", "pet it"}, helpRow(cmdPet), helpRow(cmdSlap), helpRow(cmdWave),
		{"Drag", "carry food, toys, eggs, creatures"}, helpRow(cmdSay), helpRow(cmdPlaceMachine),
	}},
	{"Looking", []control{
		{"Drag, arrows", "pan"}, {fmt.Sprintf("Wheel, %v %v", commands[cmdZoomIn].shortcut, commands[cmdZoomOut].shortcut), "zoom"},
		helpRow(cmdNextCreature), helpRow(cmdFollow), {fmt.Sprint("1 to ", inspector.Tabs()), "look inside"},
		helpRow(cmdDeselect), helpRow(cmdPause, cmdStep), helpRow(cmdSlower, cmdFaster),
	}},
	{"Keeping", []control{helpRow(cmdRename), helpRow(cmdExport), helpRow(cmdImport), helpRow(cmdSave), helpRow(cmdQuit)}},
}

var legend = []string{
	"water", "fruit", "cereal", "prey", "cover", "shade", "den", "landmark", "hazard", "ground-predator", "air-predator", "bystander",
}

const helpIntroduction = "A pet or slap within two seconds of a deed makes that deed more or less likely, and ten or so make a habit. " +
	"Say plain words, such as \"eat fruit\", or point at a thing and give it a name of your own. Creatures hear you from six squares away."

func (a *App) toggleHelp() { a.helpOpen = !a.helpOpen }

func (a *App) drawHelp() {
	if !a.helpOpen {
		return
	}
	page, window := &a.page, a.scene.Camera.Window
	page.Tint(art.Ink.Fade(.45)).Box(window)
	card := art.Rect{X: window.W/2 - 450, Y: window.H/2 - 262, W: 900, H: 524}
	page.Tint(ui.Raised).RoundBox(card.Inset(-2), 20)
	page.Tint(ui.Panel).RoundBox(card, 18)
	page.AddRegion(ui.Region{Rect: window, Press: a.toggleHelp})
	in := card.Inset(32)
	page.Tint(ui.Text).Text(art.Title, in.X, in.Y+10, "How to play")
	for i, line := range art.Body.Wrap(helpIntroduction, in.W) {
		page.Tint(ui.Muted).Text(art.Body, in.X, in.Y+44+20*float64(i), line)
	}
	for i, column := range helpColumns {
		x := in.X + []float64{0, 340, 604}[i]
		page.Tint(art.Gold).Text(art.Caption, x, in.Y+104, strings.ToUpper(column.title))
		keyWidth := 0.0
		for _, c := range column.controls {
			keyWidth = max(keyWidth, art.Caption.Width(c.keys)+16)
		}
		for row, c := range column.controls {
			y := in.Y + 132 + 28*float64(row)
			page.Tint(ui.Raised).RoundBox(art.Rect{X: x, Y: y - 11, W: keyWidth, H: 22}, 6)
			page.Tint(ui.Text).TextCentred(art.Caption, x+keyWidth/2, y, c.keys)
			page.Tint(ui.Text).Text(art.Body, x+keyWidth+10, y, c.effect)
		}
	}
	strip := art.Rect{X: in.X, Y: in.Y + in.H - 98, W: in.W, H: 98}
	page.Tint(art.Hex(0xe3c878)).RoundBox(strip, 12)
	for i, kind := range legend {
		x := strip.X + 8 + (strip.W-16)*(float64(i)+.5)/float64(len(legend))
		art.Thumbnail(page.Move(x, strip.Y+36).Scale(48), kind)
		for row, word := range strings.Split(kind, "-") {
			page.Tint(art.Ink).TextCentred(art.Caption, x, strip.Y+72+13*float64(row), word)
		}
	}
}
