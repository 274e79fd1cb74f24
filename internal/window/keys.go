package window

import (
	"cmp"
	"strings"
	"unicode"

	"savannah/internal/window/input"
)

// A shortcut is what asks for a command from the keyboard.
type shortcut struct {
	// letters go by what is typed and not by the key, so that they suit any keyboard.
	letters        string
	key            input.Key
	shift, control bool // must be held with the key
}

var keyNames = map[input.Key]string{input.Enter: "Enter", input.Escape: "Esc", input.Tab: "Tab", ' ': "Space"}

// String names the first letter, or else the key.
func (s shortcut) String() string {
	key := s.key
	if s.letters != "" {
		key = input.Key(s.letters[0])
	}
	name := cmp.Or(keyNames[key], string(unicode.ToUpper(rune(key))))
	if s.shift {
		name = "Shift-" + name
	}
	if s.control {
		name = "Ctrl-" + name
	}
	return name
}

func (s shortcut) matches(event input.Event) bool {
	if event.Kind == input.Typed {
		return strings.ContainsRune(s.letters, unicode.ToLower(event.Letter))
	}
	return s.key != 0 && s.key == event.Key && (event.Shift || !s.shift) && (event.Command || !s.control)
}

// commandFor returns the first command that an event asks for, or nil.
func commandFor(event input.Event) *command {
	for i := range commands {
		if commands[i].shortcut.matches(event) {
			return &commands[i]
		}
	}
	return nil
}

func (a *App) handleKey(event input.Event) {
	if event.Kind == input.KeyDown {
		a.lastKey = event.Key
	} else if event.Kind == input.Typed && a.prompt == nil && event.Letter > unicode.MaxASCII {
		event.Letter = rune(a.lastKey) // a letter of another alphabet stands for its key
	}
	switch c := commandFor(event); {
	case event.Kind == input.KeyUp:
		delete(a.heldArrows, event.Key)
	case a.prompt != nil && (c == nil || !c.shortcut.control):
		a.editPrompt(event)
	case a.helpOpen && event.Key == input.Escape:
		a.toggleHelp()
	case a.hatching != nil && (c == nil || !c.shortcut.control): // a name that is typed early must not slap
	case event.Key == input.Escape && a.inspector.Back():
	case c != nil:
		c.run(a)
	case a.inspector.PressKey(event.Letter):
	case arrowDirections[event.Key] != [2]float64{}:
		a.heldArrows[event.Key] = true
	}
}
