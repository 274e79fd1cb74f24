package window

import (
	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/scene"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// A command is something that the user can ask for by a key, and perhaps by a button.
type command struct {
	shortcut shortcut
	run      func(*App)
	help     string    // its words in the help
	button   ui.Button // its looks and hint, to which the shortcut is added
	mouse    string    // a way to do it with the mouse, for the hint
}

type commandID uint8

const (
	cmdPet commandID = iota
	cmdSlap
	cmdWave
	cmdSay
	cmdPlaceMachine
	cmdPreviousCreature
	cmdNextCreature
	cmdDeselect
	cmdFollow
	cmdZoomIn
	cmdZoomOut
	cmdPause
	cmdStep
	cmdSlower
	cmdFaster
	cmdGarden
	cmdMute
	cmdRename
	cmdExport
	cmdImport
	cmdSave
	cmdQuit
	cmdHelp

	commandCount
)

const zoomStep = 1.4

// commands feeds the keys, the buttons and the help. Pet and slap are far apart on the keyboard on purpose.
var commands = [commandCount]command{
	cmdPet: {shortcut: shortcut{letters: "p"}, run: func(a *App) { a.touchSelected(scene.Pet) }, help: "pet the selected one",
		button: ui.Button{Icon: art.Icons.Heart, Colour: art.Rose, Label: "Pet", Hint: "Reward what it just did"}, mouse: "right-click"},
	cmdSlap: {shortcut: shortcut{letters: "x"}, run: func(a *App) { a.touchSelected(scene.Slap) }, help: "slap the selected one",
		button: ui.Button{Icon: art.Icons.Star, Colour: art.Gold, Label: "Slap", Hint: "Punish what it just did"}},
	cmdWave: {shortcut: shortcut{letters: "w"}, run: (*App).wave, help: "wave for attention",
		button: ui.Button{Icon: art.Hands.Open, Label: "Wave", Hint: "Get its attention"}},
	cmdSay: {shortcut: shortcut{key: input.Enter}, run: (*App).askWords, help: "say a word or two",
		button: ui.Button{Icon: art.Icons.Speech, Label: "Say", Hint: "Type a word or two"}},
	cmdPlaceMachine: {shortcut: shortcut{letters: "t"}, run: func(a *App) { a.run.PlaceMachine(a.handSquare()) }, help: "set down the teaching machine"},

	cmdPreviousCreature: {shortcut: shortcut{key: input.Tab, shift: true}, run: func(a *App) { a.selectNext(-1) }},
	cmdNextCreature:     {shortcut: shortcut{key: input.Tab}, run: func(a *App) { a.selectNext(1) }, help: "next creature"},
	cmdDeselect: {shortcut: shortcut{key: input.Escape}, run: func(a *App) { a.selectCreature(view.ID{}) }, help: "select nobody",
		button: ui.Button{Icon: art.Icons.Close, Hint: "Select nobody"}},
	cmdFollow: {shortcut: shortcut{letters: "f"}, run: (*App).toggleFollowing, help: "follow",
		button: ui.Button{Icon: art.Icons.Follow, Hint: "Follow"}},
	cmdZoomIn:  {shortcut: shortcut{letters: "+="}, run: func(a *App) { a.zoomAtCentre(zoomStep) }},
	cmdZoomOut: {shortcut: shortcut{letters: "-"}, run: func(a *App) { a.zoomAtCentre(1 / zoomStep) }},

	cmdPause: {shortcut: shortcut{letters: " "}, run: (*App).togglePause, help: "pause",
		button: ui.Button{Icon: art.Icons.Pause, Hint: "Pause"}},
	cmdStep: {shortcut: shortcut{letters: "."}, run: (*App).stepOnce, help: "one step",
		button: ui.Button{Icon: art.Icons.Step, Hint: "One step"}},
	cmdSlower: {shortcut: shortcut{letters: "["}, run: func(a *App) { a.changeSpeed(-1) }, help: "slower",
		button: ui.Button{Icon: art.Icons.Slower, Hint: "Slower"}},
	cmdFaster: {shortcut: shortcut{letters: "]"}, run: func(a *App) { a.changeSpeed(1) }, help: "faster",
		button: ui.Button{Icon: art.Icons.Faster, Hint: "Faster"}},

	cmdGarden: {shortcut: shortcut{letters: "g"}, run: func(a *App) { a.inspector.ToggleGarden() }, help: "eggs, roster and log",
		button: ui.Button{Label: "Garden", Hint: "The hatchery, the roster, the log and evolution"}},
	cmdMute: {shortcut: shortcut{letters: "m"}, run: (*App).toggleMute, help: "mute"},
	cmdRename: {shortcut: shortcut{letters: "n"}, run: (*App).askName, help: "name",
		button: ui.Button{Icon: art.Icons.Pencil, Hint: "Name"}},
	cmdExport: {shortcut: shortcut{letters: "e"}, run: (*App).export, help: "export it, and an egg",
		button: ui.Button{Icon: art.Icons.Export, Hint: "Export it, and an egg"}},
	cmdImport: {shortcut: shortcut{letters: "i"}, run: (*App).askImport, help: "import, or drop a file"},
	cmdSave:   {shortcut: shortcut{key: 's', control: true}, run: func(a *App) { a.run.Save() }, help: "save now"},
	cmdQuit:   {shortcut: shortcut{key: 'q', control: true}, run: func(a *App) { a.closing = true }, help: "save and quit"},
	cmdHelp: {shortcut: shortcut{letters: "h?", key: input.Help}, run: (*App).toggleHelp,
		button: ui.Button{Label: "Help", Hint: "Every control"}},
}

// buttons makes the buttons of some commands.
func (a *App) buttons(ids ...commandID) []ui.Button {
	buttons := make([]ui.Button, len(ids))
	for i, id := range ids {
		c, button := &commands[id], commands[id].button
		switch {
		case id == cmdPause && a.paused:
			button.Icon, button.Hint, button.On = art.Icons.Play, "Play", true
		case id == cmdGarden:
			button.On = a.inspector.GardenOpen
		case id == cmdFollow:
			button.On = a.following
		}
		ways := c.shortcut.String()
		if c.mouse != "" {
			ways += ", or " + c.mouse
		}
		button.Hint, button.Press = button.Hint+" ("+ways+")", func() { c.run(a) }
		buttons[i] = button
	}
	return buttons
}
