package external

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"savannah/world"
)

const maxAnswerBytes = 64 << 10

var errNoAnswer = errors.New("stopped answering")

// conversation is the lines of one life, whatever carries them.
type conversation struct {
	questions io.Writer
	answers   *bufio.Scanner
	unsent    []byte // the greeting goes with the first question
	step      int
}

func newConversation(questions io.Writer, answers io.Reader, seed uint64) *conversation {
	opening, _ := json.Marshal(newGreeting(seed)) // numbers and strings always marshal
	c := &conversation{questions: questions, answers: bufio.NewScanner(answers), unsent: append(opening, '\n')}
	c.answers.Buffer(nil, maxAnswerBytes)
	return c
}

func (c *conversation) ask(senses *world.Senses) (world.Action, error) {
	c.step++
	c.unsent = appendQuestion(c.unsent, c.step, senses)
	// If the program has gone, what it last wrote explains more than the broken pipe.
	_, _ = c.questions.Write(c.unsent)
	c.unsent = c.unsent[:0]
	for c.answers.Scan() {
		line := bytes.TrimSpace(bytes.TrimPrefix(c.answers.Bytes(), []byte("\uFEFF")))
		if len(line) > 0 {
			return parseAnswer(line)
		}
	}
	if errors.Is(c.answers.Err(), bufio.ErrTooLong) {
		return 0, fmt.Errorf("wrote a line of more than %d bytes; end each answer with a newline, and print anything else to standard error", maxAnswerBytes)
	}
	return 0, errNoAnswer
}
