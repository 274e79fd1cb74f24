package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"savannah/baseline"
	"savannah/internal/external"
	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

// benchMind is a MIND argument: a program, which plays only on this machine,
// or else a candidate.
type benchMind struct {
	name      string
	program   population.MindMaker
	candidate population.Candidate
}

func (m benchMind) maker() (population.MindMaker, error) {
	if m.program != nil {
		return m.program, nil
	}
	return m.candidate.Maker()
}

func (o *benchOptions) loadMind(cmd *cobra.Command, name string) (benchMind, error) {
	m := benchMind{name: name}
	command, isProgram := strings.CutPrefix(name, "exec:")
	switch {
	case isProgram && strings.TrimSpace(command) == "":
		return m, usagef(`exec: needs a command, in one argument, such as "exec:python3 mind.py"`)
	case isProgram:
		program := external.Program{Command: command, Timeout: o.timeout, Stderr: cmd.ErrOrStderr()}
		m.program = func(ctx context.Context, seed uint64) (world.Mind, error) { return program.Start(ctx, seed) }
		return m, nil
	case baseline.Has(name):
		if _, err := baseline.Named(name); err != nil {
			return m, usageError{err}
		}
		m.candidate.Baseline = name
		return m, nil
	case hasExtension(name, saves.ProgramExtension):
		program, err := saves.LoadProgram(name)
		if errors.Is(err, fs.ErrNotExist) {
			return m, fmt.Errorf("%w; check the name, or make one with 'savannah evolve --out %s'", err, name)
		} else if err == nil {
			m.candidate.Baseline = program.Name()
		}
		return m, err
	}
	s, err := saves.Load(name)
	if errors.Is(err, fs.ErrNotExist) {
		return m, fmt.Errorf("%w; or exec:COMMAND, or a baseline: %s", err, strings.Join(baseline.Names(), ", "))
	} else if err != nil {
		return m, err
	}
	m.candidate = population.GenomeCandidate(s.Genome)
	m.candidate.NoLearning = o.noLearning
	if s.Individual != nil {
		m.candidate.State = new(s.Individual.Creature.State())
	}
	return m, nil
}
