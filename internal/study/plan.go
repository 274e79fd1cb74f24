package study

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"savannah/genome"
	"savannah/internal/breeding"
	"savannah/internal/lab"
	"savannah/population"
	"savannah/population/selection"
	"savannah/saves"
	"savannah/world"
)

// inputs reads the files that a study names.
type inputs struct {
	dir    string
	design *Design
}

// path leaves alone the names of built-in things.
func (in inputs) path(name string, builtIn ...string) string {
	if lower := strings.ToLower(name); slices.Contains(builtIn, lower) {
		return lower
	} else if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(in.dir, name)
}

func (in inputs) plan(own, shared Conditions) (plan population.Plan, err error) {
	plan.By = population.Method(strings.ToLower(choose(own.By, shared.By, string(population.ByNature))))
	if !slices.Contains(population.Methods(), string(plan.By)) {
		return plan, fmt.Errorf("by is %.40q; choose %s", plan.By, strings.Join(population.Methods(), " or "))
	}
	plan.NoLearning = choose(own.NoLearning, shared.NoLearning, false)
	if count := choose(own.Islands, shared.Islands, 1); count != 1 {
		if plan.Islands = population.IslandsOf(count); count < 1 {
			return plan, errors.New("islands count from 1")
		}
	}
	if measure := choose(own.Select, shared.Select, ""); measure != "" {
		if plan.Select, err = selection.Parse(measure); err != nil {
			return plan, err
		}
		if _, isProgram := selection.Program(plan.Select); isProgram {
			return plan, errors.New("a study's file may be anyone's, so it runs no program; select a built-in measure")
		}
	}
	if plan.Settings, err = in.settings(own, shared); err != nil {
		return plan, err
	}
	files := choose(own.Founders, shared.Founders, []string{"founder"})
	if plan.Founders, err = in.founders(files); err != nil {
		return plan, err
	}
	plan.FounderNames = breeding.FounderNames(files)
	unused := plan.Settings.UnusedShared()
	if plan.By == population.ByTrial {
		unused = plan.Settings.UnusedAlone()
	}
	if len(unused) > 0 {
		return plan, fmt.Errorf("breeding by %s cannot honour the setting %s", plan.By, strings.Join(unused, ", "))
	}
	return plan, breeding.Check(plan)
}

func (in inputs) settings(own, shared Conditions) (s population.Settings, err error) {
	if s, err = saves.LoadSettings(in.path(choose(own.World, shared.World, "standard"), world.Names()...)); err != nil {
		return s, err
	}
	for _, c := range []Conditions{shared, own} {
		habitat := s.World.Habitat
		if s, err = changed(s, c.Settings); err != nil {
			return s, fmt.Errorf("settings: %w", err)
		} else if s.World.Habitat != habitat {
			return s, errors.New("settings: a habitat needs its own usual values, so choose it with the key world")
		}
		s.Population = choose(c.Population, nil, s.Population)
	}
	if choose(own.NoMutation, shared.NoMutation, false) {
		s.Mutation = genome.Rates{}
	}
	return s, nil
}

// changed lays some keys over settings, and reads the result as a settings file is read.
func changed(s population.Settings, keys map[string]any) (population.Settings, error) {
	if len(keys) == 0 {
		return s, nil
	}
	var all map[string]any
	if err := toml.Unmarshal(saves.MarshalSettings(s), &all); err != nil {
		return s, err
	}
	overlay(all, keys)
	text, err := toml.Marshal(all)
	if err != nil {
		return s, err
	}
	if s, err = saves.UnmarshalSettings(text); err != nil {
		// The line is one of the merged text, which the user has never seen.
		if line, cause, found := strings.Cut(err.Error(), ": "); found && strings.HasPrefix(line, "line ") {
			err = errors.New(cause)
		}
	}
	return s, err
}

func overlay(table, keys map[string]any) {
	for key, value := range keys {
		inner, wasTable := table[key].(map[string]any)
		if changes, isTable := value.(map[string]any); isTable && wasTable {
			overlay(inner, changes)
		} else {
			table[key] = value
		}
	}
}

func (in inputs) founders(names []string) (genomes []*genome.Genome, err error) {
	if len(names) > MostFounders {
		return nil, fmt.Errorf("a treatment has at most %d founders", MostFounders)
	}
	for _, name := range names {
		file, err := saves.Load(in.path(name, "founder", "champion"))
		if err != nil {
			return nil, err
		}
		warnings := lab.PastLimits(name, file.Genome)
		if file.Individual != nil {
			warnings = append(warnings, name+" gives only its genome here, and not what it has learned")
		}
		genomes, in.design.Warnings = append(genomes, file.Genome), append(in.design.Warnings, warnings...)
	}
	slices.Sort(in.design.Warnings)
	in.design.Warnings = slices.Compact(in.design.Warnings)
	return genomes, nil
}
