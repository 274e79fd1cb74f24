package study

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"savannah/internal/breeding"
	"savannah/internal/wording"
	"savannah/population"
	"savannah/saves"
)

// Design is a study that has been checked, with everything that it names read in.
type Design struct {
	Title      string
	Seeds      []uint64
	Treatments []Treatment // the others are compared with the first
	Warnings   []string
}

// Treatment is one way of breeding. Its Plan lacks only a seed.
type Treatment struct {
	Name   string
	Plan   population.Plan
	Limits breeding.Limits
}

// Sizes replace those of every treatment, wherever they are not 0.
type Sizes struct{ Seeds, Days, Population int }

// Load reads a study's file, and the files that it names, which are looked for beside it.
func Load(path string, sizes Sizes) (d Design, err error) {
	data, err := saves.ReadFile(path, MaxBytes)
	if err != nil {
		return d, err
	}
	f, err := Parse(data)
	if err == nil {
		d, err = f.Design(filepath.Dir(path), sizes)
	}
	if err != nil {
		return d, fmt.Errorf("%s: %w", path, err)
	}
	d.Title = cmp.Or(d.Title, filepath.Base(path))
	return d, nil
}

// Design checks every treatment, so that no study fails half way for a slip in its file.
func (f File) Design(dir string, sizes Sizes) (d Design, err error) {
	d.Title = strings.TrimSpace(f.Title)
	if sizes.Seeds > 0 {
		f.Seeds = int64(sizes.Seeds)
	}
	if d.Seeds, err = f.seeds(); err != nil {
		return d, err
	}
	named, in := map[string]string{}, inputs{dir: dir, design: &d}
	for i, given := range f.Treatments {
		t := Treatment{Name: strings.TrimSpace(given.Name)}
		if t.folderName() == "" || utf8.RuneCountInString(t.Name) > LongestName || strings.ContainsFunc(t.Name, unicode.IsControl) {
			return d, fmt.Errorf("treatment %d needs a name: one line of up to %d characters, with a letter or a digit among them", i+1, LongestName)
		}
		if other, taken := named[t.folderName()]; taken {
			return d, fmt.Errorf("the treatments %q and %q need names that differ in a letter or a digit", other, t.Name)
		}
		named[t.folderName()] = t.Name
		own := given.Conditions
		if sizes.Days > 0 {
			own.Days = &sizes.Days
		}
		if sizes.Population > 0 {
			own.Population = &sizes.Population
		}
		if t.Plan, err = in.plan(own, f.Conditions); err == nil {
			t.Limits, err = limits(own, f.Conditions, t.Plan.By)
		}
		if err != nil {
			return d, fmt.Errorf("treatment %q: %w", t.Name, err)
		}
		d.Treatments = append(d.Treatments, t)
	}
	return d, nil
}

// folderName follows from the name alone, so that treatments can be added and reordered.
func (t Treatment) folderName() string { return wording.Slug(t.Name) }

// choose is a treatment's own value, or else the study's, or else the usual one.
func choose[T any](own, shared *T, usual T) T { return *cmp.Or(own, shared, &usual) }

func limits(own, shared Conditions, by population.Method) (breeding.Limits, error) {
	none := breeding.NoLimits()
	l := none
	if by == population.ByTrial {
		shared.Days = nil // they are for the other treatments
	}
	l.Days, l.Generations = choose(own.Days, shared.Days, l.Days), choose(own.Generations, shared.Generations, l.Generations)
	switch {
	case l.Days < 1 || l.Generations < 1:
		return l, errors.New("days and generations count from 1")
	case by == population.ByTrial && l.Days != none.Days:
		return l, errors.New("breeding by trial has no days; stop it with generations")
	case l == none:
		return l, errors.New("it would never end; give days or generations")
	}
	return l, nil
}
