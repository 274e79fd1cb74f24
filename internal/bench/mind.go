package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"savannah/baseline"
	"savannah/internal/external"
	"savannah/internal/minds"
	"savannah/population"
	"savannah/world"
)

// Mind is an outside program, which plays only on this machine, or else a candidate.
type Mind struct {
	Warnings []string // of genes that are past a limit

	name      string
	program   *external.Program
	candidate population.Candidate
}

// MindOptions say how minds are to play.
type MindOptions struct {
	NoLearning bool          // freezes a creature's brain once it is grown
	Lesion     string        // a lobe to silence in a creature's brain
	Timeout    time.Duration // for each answer of an outside program
	Stderr     io.Writer     // for such a program's own messages
}

// Load takes exec:COMMAND, or any name that minds.Load does.
func (o MindOptions) Load(name string) (Mind, error) {
	if command, outside := strings.CutPrefix(name, "exec:"); outside {
		if strings.TrimSpace(command) == "" {
			return Mind{}, minds.NameError{Err: errors.New(`exec: needs a command, in one argument, such as "exec:python3 mind.py"`)}
		}
		return Mind{name: name, program: &external.Program{Command: command, Timeout: o.Timeout, Stderr: o.Stderr}}, nil
	}
	switch found, err := minds.Load(name); {
	case err == nil:
		return o.play(name, found)
	case !errors.Is(err, fs.ErrNotExist):
		return Mind{}, err
	case minds.IsProgramFile(name):
		return Mind{}, fmt.Errorf("%w; check the name, or make one with 'savannah evolve --out %s'", err, name)
	default:
		return Mind{}, fmt.Errorf("%w; or exec:COMMAND, or a baseline: %s", err, strings.Join(baseline.Names(), ", "))
	}
}

// play readies a mind that was found. A baseline has no brain to freeze or to silence.
func (o MindOptions) play(name string, found minds.Mind) (Mind, error) {
	m := Mind{Warnings: found.Warnings, name: name, candidate: found.Candidate(o.NoLearning)}
	if o.Lesion == "" || found.Baseline != "" {
		return m, nil
	}
	m.candidate.Lesion = o.Lesion
	if _, err := m.maker(); err != nil {
		return Mind{}, minds.NameError{Err: fmt.Errorf("--lesion: %s: %w", name, err)}
	}
	return m, nil
}

func (m Mind) maker() (population.MindMaker, error) {
	if m.program != nil {
		return func(ctx context.Context, seed uint64) (world.Mind, error) { return m.program.Start(ctx, seed) }, nil
	}
	return m.candidate.Maker()
}
