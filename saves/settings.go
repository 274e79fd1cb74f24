package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"savannah/genome/names"
	"savannah/population"
	"savannah/world"
)

// MaxSettingsBytes is the size of the largest settings file that is read.
const MaxSettingsBytes = 1 << 20

// settingsFile lays population.Settings out as a file does.
type settingsFile struct {
	world.Settings
	population.Heredity
}

func fileOf(s population.Settings) settingsFile {
	s.World.Population = s.Population
	return settingsFile{s.World, s.Heredity}
}

func (f settingsFile) settings() population.Settings {
	s := population.Settings{World: f.Settings, Heredity: f.Heredity, Population: f.Population}
	s.World.Population = 0
	return s
}

// LoadSettings reads the value of a --world flag: one of world.Names, or a TOML file.
func LoadSettings(name string) (population.Settings, error) {
	named, unknown := world.Named(name)
	if unknown == nil {
		return population.SettingsFor(named), nil
	}
	data, err := readFile(name, MaxSettingsBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return population.Settings{}, fmt.Errorf("%w, or give a settings file that exists", unknown)
	} else if err != nil {
		return population.Settings{}, err
	}
	s, err := UnmarshalSettings(data)
	if err == nil {
		return s, nil
	}
	if _, notGenome := Decode(data); notGenome == nil {
		err = fmt.Errorf("%w: it holds a genome, not settings; give it without --world", ErrWrongKind)
	}
	return s, fmt.Errorf("%s: %w", name, err)
}

// isSettings reports whether data is a settings file that sets something.
func isSettings(data []byte) bool {
	if len(data) > MaxSettingsBytes {
		return false
	}
	_, err := UnmarshalSettings(data)
	return err == nil && bytes.ContainsRune(data, '=')
}

// MarshalSettings writes every setting, with comments.
func MarshalSettings(s population.Settings) []byte {
	text, _ := toml.Marshal(fileOf(s)) // numbers and strings always marshal
	return append([]byte("# Settings for --world. A key that is left out keeps its standard value.\n\n"), text...)
}

// UnmarshalSettings reads a settings file's content. An error names its line.
func UnmarshalSettings(data []byte) (population.Settings, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return population.Settings{}, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return population.Settings{}, errors.New("the file is empty; 'savannah settings' prints one to start from")
	}
	standard := population.SettingsFor(world.Standard())
	file := fileOf(standard)
	file.Name = "custom"
	known, _ := keysOf(MarshalSettings(standard))
	given, err := keysOf(text)
	if err != nil {
		return population.Settings{}, err
	}
	for _, key := range slices.SortedFunc(maps.Keys(given), func(a, b string) int { return given[a].line - given[b].line }) {
		if err := given[key].check(key, known); err != nil {
			return population.Settings{}, fmt.Errorf("line %d: %w", given[key].line, err)
		}
	}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := fault.Position()
			err = fmt.Errorf("line %d: %s", line, strings.TrimPrefix(fault.Error(), "toml: "))
		}
		return population.Settings{}, err
	}
	s := file.settings()
	if fault, ok := errors.AsType[*world.SettingError](s.Validate()); ok {
		if at, found := given[fault.Key]; found {
			return s, fmt.Errorf("line %d: %w", at.line, fault)
		}
		return s, fault
	}
	return s, nil
}

// setting is where a key stands in a file, and what kind of value it has.
type setting struct {
	line int
	kind unstable.Kind
}

var kindsWanted = map[unstable.Kind]string{
	unstable.Integer: "a whole number, such as 40", unstable.Float: "a number, such as 0.5",
	unstable.Bool: "true or false", unstable.String: `text in quotes`, unstable.Table: "a [heading] with keys below it",
}

func (s setting) check(key string, known map[string]setting) error {
	wanted, ok := known[key]
	switch {
	case !ok:
		return names.Unknown("setting", key, maps.Keys(known))
	case s.kind != wanted.kind && (s.kind != unstable.Integer || wanted.kind != unstable.Float):
		return fmt.Errorf("%s must be %s", key, kindsWanted[wanted.kind])
	}
	return nil
}
