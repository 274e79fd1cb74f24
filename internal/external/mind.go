// Package external lets a program in any language be a Mind, over JSON lines
// on its standard input and output. docs/minds.md gives the protocol.
package external

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"savannah/world"
)

// exitGrace is how long a program may take to exit once its input is closed.
const exitGrace = time.Second

// Program is a shell command that plays one life each time it is run, unless it asks to stay.
type Program struct {
	Command string
	Timeout time.Duration // for each answer
	Stderr  io.Writer     // shared by lives that run at once
}

// Mind is one run of a Program. After a failure it rests until it is closed.
type Mind struct {
	program      Program
	process      *exec.Cmd
	input        io.WriteCloser
	conversation *conversation
	kill         context.CancelFunc
	watchdog     *time.Timer
	failure      error
}

// Start runs the program for one life. The caller must Close the Mind.
func (p Program) Start(ctx context.Context, seed uint64) (*Mind, error) {
	ctx, kill := context.WithCancel(ctx)
	process := shellCommand(ctx, p.Command)
	process.Stderr, process.WaitDelay = p.Stderr, exitGrace
	input, inputErr := process.StdinPipe()
	output, outputErr := process.StdoutPipe()
	err := errors.Join(inputErr, outputErr)
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		kill()
		return nil, fmt.Errorf("starting the program: %w", err)
	}
	// A stray child may hold the pipes open after the program itself is killed.
	context.AfterFunc(ctx, func() { _, _ = input.Close(), output.Close() })

	return &Mind{program: p, process: process, input: input, conversation: newConversation(input, output, seed),
		kill: kill, watchdog: time.AfterFunc(p.Timeout, kill)}, nil
}

// Act asks the program for its action.
func (m *Mind) Act(senses *world.Senses) world.Action {
	if m.failure != nil {
		return world.Rest
	}
	m.watchdog.Reset(m.program.Timeout)
	action, err := m.conversation.ask(senses)
	if !m.watchdog.Stop() {
		err = fmt.Errorf("gave no answer within %v; it must end each answer with a newline and flush it, and if it is just slow, raise --timeout", m.program.Timeout)
	}
	if m.failure = err; err != nil {
		return world.Rest
	}
	return action
}

// Stays reports whether the program has asked to stay for more lives, and is fit to.
func (m *Mind) Stays() bool { return m.conversation.stays && m.failure == nil }

// End tells a program that Stays how its life went.
func (m *Mind) End(life world.Life) {
	m.conversation.say(ending{outcome{life.Matings, life.Steps, life.Cause.String()}})
}

// Begin starts the next life of a program that Stays.
func (m *Mind) Begin(seed uint64) { m.conversation.begin(seed) }

// Close ends the program and reports what, if anything, went wrong in its life.
func (m *Mind) Close() error {
	defer m.kill()
	grace := exitGrace
	if m.Stays() {
		grace = max(grace, m.program.Timeout) // it may have what it learned to save
	}
	m.watchdog.Reset(grace)
	defer m.watchdog.Stop()
	if m.Stays() {
		m.conversation.flush()
	}
	_ = m.input.Close()
	if m.failure != nil && !errors.Is(m.failure, errNoAnswer) {
		m.kill() // it may be stuck writing what nobody will read
	}
	// How a program leaves matters only if it left early.
	_ = m.process.Wait()
	switch {
	case errors.Is(m.failure, errNoAnswer):
		return fmt.Errorf("at step %d the program %w (%v); it must answer until its input ends", m.conversation.step, m.failure, m.process.ProcessState)
	case m.failure != nil:
		return fmt.Errorf("at step %d the program %w", m.conversation.step, m.failure)
	}
	return nil
}
