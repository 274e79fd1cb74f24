package external

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"unicode"

	"savannah/world"
)

// script is a mind that does what a program's output says, until that fails.
type script struct {
	talk    *conversation
	failure error
}

func (s *script) Act(senses *world.Senses) (action world.Action) {
	action, s.failure = s.talk.ask(senses)
	return action
}

// FuzzAnswers plays a life from everything that a program writes.
func FuzzAnswers(f *testing.F) {
	f.Add([]byte("{\"action\":\"drink\"}\n\n{\"why\":[1,{}],\"Action\":\"Move-Fast.SW\"}\r\n"))
	f.Add([]byte("\uFEFF{\"action\":\"look.n\"}\n{\"action\":\"m\\u006fve.e\"}\n{\"action\":\"sleep\"}"))
	f.Add([]byte("\x1b[2Jthinking...\n"))
	settings := world.Standard()
	settings.Size = world.MinSize
	f.Fuzz(func(t *testing.T, output []byte) {
		mind := &script{talk: newConversation(io.Discard, bytes.NewReader(output), 1)}
		w, _, err := world.NewLone(settings, 1, mind)
		if err != nil {
			t.Fatal(err)
		}
		for mind.failure == nil && w.Population() > 0 {
			w.Step()
		}
		if lines := 1 + bytes.Count(output, []byte("\n")); mind.talk.step > lines+1 {
			t.Errorf("%d lines answered %d steps", lines, mind.talk.step-1)
		}
		if err := mind.failure; err != nil && (len(err.Error()) > 1000 || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
			t.Errorf("the message is unfit for a terminal: %q", err)
		}
	})
}
