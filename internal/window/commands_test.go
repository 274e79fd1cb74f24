package window

import (
	"testing"

	"savannah/internal/window/input"
)

func TestEveryCommandIsReachedByItsOwnKeys(t *testing.T) {
	for i := range commands {
		c := &commands[i]
		var events []input.Event
		for _, letter := range c.shortcut.letters {
			events = append(events, input.Event{Kind: input.Typed, Letter: letter})
		}
		if s := c.shortcut; s.key != 0 {
			events = append(events, input.Event{Kind: input.KeyDown, Key: s.key, Shift: s.shift, Command: s.control})
		}
		if len(events) == 0 || c.run == nil {
			t.Errorf("command %d has no key or does nothing", i)
		}
		for _, event := range events {
			if commandFor(event) != c {
				t.Errorf("%v is taken by another command", c.shortcut)
			}
		}
	}
	if commandFor(input.Event{Kind: input.KeyDown, Key: 'q'}) != nil {
		t.Error("Q quits without Ctrl")
	}
}
