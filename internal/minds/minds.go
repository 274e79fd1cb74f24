// Package minds finds the mind that a user names, for bench and the window alike.
package minds

import (
	"path/filepath"
	"strings"

	"savannah/baseline"
	"savannah/internal/lab"
	"savannah/population"
	"savannah/saves"
)

// Mind is either a baseline or what a genome or creature file holds.
type Mind struct {
	Baseline string // a name that baseline.Named knows
	File     saves.Contents
	Warnings []string // of genes that are past a limit, and of what an export leaves behind
}

// NameError means that the name itself is wrong, as opposed to the file that it names.
type NameError struct{ Err error }

func (e NameError) Error() string { return e.Err.Error() }

// Load finds a baseline by its name, or reads a program or whatever saves.Load does.
func Load(name string) (Mind, error) {
	switch {
	case baseline.Has(name):
		if _, err := baseline.Named(name); err != nil {
			return Mind{}, NameError{err}
		}
		return Mind{Baseline: name}, nil
	case IsProgramFile(name):
		program, err := saves.LoadProgram(name)
		if err != nil {
			return Mind{}, err
		}
		return Mind{Baseline: program.Name()}, nil
	}
	file, err := saves.Load(name)
	if err != nil {
		return Mind{}, err
	}
	return Mind{File: file, Warnings: append(lab.PastLimits(name, file.Genome), file.LeftBehind(name)...)}, nil
}

// IsProgramFile reports whether a name is that of an evolved program's file.
func IsProgramFile(name string) bool {
	return strings.EqualFold(filepath.Ext(name), saves.ProgramExtension)
}

// Candidate is the mind as plain data, ready for scoring.
func (m Mind) Candidate(noLearning bool) population.Candidate {
	if m.Baseline != "" {
		return population.Candidate{Baseline: m.Baseline}
	}
	c := population.GenomeCandidate(m.File.Genome)
	c.NoLearning = noLearning
	if m.File.Individual != nil {
		c.State = new(m.File.Individual.Creature.State())
	}
	return c
}
