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

// conversation is the lines of one run of a program, whatever carries them.
type conversation struct {
	questions io.Writer
	answers   *bufio.Scanner
	unsent    []byte // the greeting goes with the first question
	step      int
	stays     bool // the program has asked to stay for more lives
}

func newConversation(questions io.Writer, answers io.Reader, seed uint64) *conversation {
	c := &conversation{questions: questions, answers: bufio.NewScanner(answers)}
	c.answers.Buffer(nil, maxAnswerBytes)
	c.begin(seed)
	return c
}

// begin opens a life.
func (c *conversation) begin(seed uint64) {
	c.step = 0
	c.say(newGreeting(seed))
}

// say readies a line that needs no answer.
func (c *conversation) say(message any) {
	line, _ := json.Marshal(message) // numbers and strings always marshal
	c.unsent = append(append(c.unsent, line...), '\n')
}

func (c *conversation) flush() {
	// If the program has gone, what it last wrote explains more than the broken pipe.
	_, _ = c.questions.Write(c.unsent)
	c.unsent = c.unsent[:0]
}

func (c *conversation) ask(senses *world.Senses) (world.Action, error) {
	c.step++
	c.unsent = appendQuestion(c.unsent, c.step, senses)
	c.flush()
	for c.answers.Scan() {
		line := bytes.TrimSpace(bytes.TrimPrefix(c.answers.Bytes(), []byte("\uFEFF")))
		if len(line) > 0 {
			action, stay, err := parseAnswer(line)
			c.stays = c.stays || stay
			return action, err
		}
	}
	if errors.Is(c.answers.Err(), bufio.ErrTooLong) {
		return 0, fmt.Errorf("wrote a line of more than %d bytes; end each answer with a newline, and print anything else to standard error", maxAnswerBytes)
	}
	return 0, errNoAnswer
}
