package study

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"savannah/internal/textfile"
)

// The limits of a study.
const (
	MaxBytes       = 64 << 10
	MostTreatments = 32
	MostSeeds      = 1000
	MostFounders   = 64
	LongestName    = 60 // characters, few enough for a folder's name
)

// fileVersion rises only when a key changes its meaning.
const fileVersion = 1

// File is what a study's file says, before any file that it names is read.
type File struct {
	Version    int    `toml:"version"`
	Title      string `toml:"title"`
	Seeds      any    `toml:"seeds"` // how many, or which
	Conditions        // of every treatment that does not give its own
	Treatments []struct {
		Name string `toml:"name"`
		Conditions
	} `toml:"treatment"`
}

// Conditions are breed's flags. Each is nil where it is not given.
type Conditions struct {
	World       *string        `toml:"world"`
	Settings    map[string]any `toml:"settings"`
	Founders    *[]string      `toml:"founders"`
	Population  *int           `toml:"population"`
	By          *string        `toml:"by"`
	Islands     *int           `toml:"islands"`
	Select      *string        `toml:"select"`
	NoLearning  *bool          `toml:"no-learning"`
	NoMutation  *bool          `toml:"no-mutation"`
	Days        *int           `toml:"days"`
	Generations *int           `toml:"generations"`
}

const keyList = "world, settings, founders, population, by, islands, select, no-learning, no-mutation, days and generations"

// Parse reads a study's text. An error names its line where it has one.
func Parse(data []byte) (f File, err error) {
	if len(data) > MaxBytes {
		return f, fmt.Errorf("a study's file has at most %d KiB; check that it is the file you meant", MaxBytes>>10)
	}
	source, err := textfile.NewTOML(data)
	if err == nil {
		err = source.Walk(func(textfile.Entry) error { return nil }) // it bounds the keys, and words the errors
	}
	if err != nil {
		return f, err
	}
	if err := toml.NewDecoder(bytes.NewReader(source.Text)).DisallowUnknownFields().Decode(&f); err != nil {
		return f, withLine(err)
	}
	if f.Version < 0 || f.Version > fileVersion {
		return f, fmt.Errorf("the file is of version %d, and this Savannah reads version %d", f.Version, fileVersion)
	}
	if len(f.Treatments) < 1 || len(f.Treatments) > MostTreatments {
		return f, fmt.Errorf("a study has from 1 to %d treatments, each under the heading [[treatment]]", MostTreatments)
	}
	return f, nil
}

func withLine(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok && len(unknown.Errors) > 0 {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: there is no key %.60q; a study has title and seeds, a treatment has name, and either may have %s",
			line, strings.Join(unknown.Errors[0].Key(), "."), keyList)
	}
	fault, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	line, _ := fault.Position()
	cause := strings.TrimPrefix(fault.Error(), "toml: ")
	// The decoder speaks of Go's types, which mean nothing to the file's author.
	for goType, wanted := range map[string]string{"type int": "a whole number", "type bool": "true or false", "type string": "text in quotation marks", "type []string": `a list, such as ["founder"]`} {
		if strings.HasSuffix(strings.ReplaceAll(cause, "*", ""), goType) {
			cause = "the value must be " + wanted
		}
	}
	return fmt.Errorf("line %d: %s", line, cause)
}

// seeds reads a count, which means the seeds from 1 up, or a list.
func (f File) seeds() (seeds []uint64, err error) {
	const usual = 10
	wrong := fmt.Errorf("seeds must be a count from 1 to %d, or a list of that many different whole numbers from 0 up", MostSeeds)
	given, isList := f.Seeds.([]any)
	if !isList {
		count, whole := f.Seeds.(int64)
		if f.Seeds == nil {
			count = usual
		} else if !whole || count > MostSeeds {
			return nil, wrong
		}
		for seed := range count {
			given = append(given, seed+1)
		}
	}
	seen := map[int64]bool{}
	for _, item := range given {
		seed, whole := item.(int64)
		if !whole || seed < 0 || seen[seed] {
			return nil, wrong
		}
		seeds, seen[seed] = append(seeds, uint64(seed)), true
	}
	if len(seeds) < 1 || len(seeds) > MostSeeds {
		return nil, wrong
	}
	return seeds, nil
}
