package window

import (
	"fmt"
	"math"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/ui"
)

// control is a line of the help. Pressing one that has a command runs it, for those without keys.
type control struct {
	keys, effect string
	command      *command
}

// helpRow puts some commands on one line of the help.
func helpRow(ids ...commandID) control {
	var keys, effects []string
	for _, id := range ids {
		keys, effects = append(keys, commands[id].shortcut.String()), append(effects, commands[id].help)
	}
	return control{strings.Join(keys, "  "), strings.Join(effects, ", "), &commands[ids[0]]}
}

var helpColumns = []struct {
	title    string
	controls []control
}{
	{"The hand", []control{
		{"Click", "select a creature", nil}, {"Right-click", "pet it", nil}, helpRow(cmdPet), helpRow(cmdSlap), helpRow(cmdWave),
		{"Drag", "carry food, toys, eggs, creatures", nil}, helpRow(cmdSay), helpRow(cmdPlaceMachine),
	}},
	{"Looking", []control{
		{"Drag, arrows", "pan", nil}, {fmt.Sprintf("Wheel, %v %v", commands[cmdZoomIn].shortcut, commands[cmdZoomOut].shortcut), "zoom", nil},
		helpRow(cmdNextCreature), helpRow(cmdFollow), {"1 to 8, S, C, D", "look inside", nil},
		helpRow(cmdDeselect), helpRow(cmdPause, cmdStep), helpRow(cmdSlower, cmdFaster),
	}},
	{"Keeping", []control{helpRow(cmdGarden), helpRow(cmdRename), helpRow(cmdExport), helpRow(cmdImport), helpRow(cmdMute), helpRow(cmdSave), helpRow(cmdQuit)}},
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
	page.AddRegion(ui.Region{Rect: window, Press: a.toggleHelp})
	layout := wideHelp
	if narrow(window) {
		layout = narrowHelp
	}
	card := art.Rect{X: math.Round(window.W-layout.width) / 2, Y: math.Round(window.H-layout.height) / 2, W: layout.width, H: layout.height}
	page.Tint(ui.Raised).RoundBox(card.Inset(-2), 20)
	page.Tint(ui.Panel).RoundBox(card, 18)
	in := card.Inset(layout.margin)
	page.Tint(ui.Text).Text(art.Title, in.X, in.Y+10, "How to play")
	for i, line := range art.Body.Wrap(helpIntroduction, in.W) {
		page.Tint(ui.Muted).Text(art.Body, in.X, in.Y+44+20*float64(i), line)
	}
	for i, column := range helpColumns {
		a.drawControls(in.X+layout.columns[i][0], in.Y+layout.columns[i][1], column.title, column.controls)
	}
	if !narrow(window) {
		drawLegend(page, art.Rect{X: in.X, Y: in.Y + in.H - 98, W: in.W, H: 98})
	}
}

func (a *App) drawControls(x, y float64, title string, controls []control) {
	page, keyWidth := &a.page, 0.0
	page.Tint(art.Gold).Text(art.Caption, x, y, strings.ToUpper(title))
	for _, c := range controls {
		keyWidth = max(keyWidth, art.Caption.Width(c.keys)+16)
	}
	for _, c := range controls {
		y += 28
		page.Tint(ui.Raised).RoundBox(art.Rect{X: x, Y: y - 11, W: keyWidth, H: 22}, 6)
		page.Tint(ui.Text).TextCentred(art.Caption, x+keyWidth/2, y, c.keys)
		page.Tint(ui.Text).Text(art.Body, x+keyWidth+10, y, c.effect)
		if c.command != nil {
			page.AddRegion(ui.Region{Rect: art.Rect{X: x, Y: y - 14, W: keyWidth, H: 28}, Press: func() { a.toggleHelp(); c.command.run(a) }})
		}
	}
}

func drawLegend(page *ui.Page, strip art.Rect) {
	page.Tint(art.Hex(0xe3c878)).RoundBox(strip, 12)
	for i, kind := range legend {
		x := strip.X + 8 + (strip.W-16)*(float64(i)+.5)/float64(len(legend))
		art.Thumbnail(page.Move(x, strip.Y+36).Scale(48), kind)
		for row, word := range strings.Split(kind, "-") {
			page.Tint(art.Ink).TextCentred(art.Caption, x, strip.Y+72+13*float64(row), word)
		}
	}
}
