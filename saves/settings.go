package saves

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"savannah/internal/textfile"
	"savannah/population"
	"savannah/saves/envelope"
	"savannah/world"
)

const maxSettingsBytes = 64 << 10

// settingsVersion is the version of the settings files that are written. It rises
// only with their keys, since an older release refuses any file of a newer version.
const settingsVersion = 2

// settingsFile lays population.Settings out as a file does.
type settingsFile struct {
	Version int `toml:"version" comment:"of this file's format; 1 if it is left out"`
	world.Settings
	population.Heredity
	// Schedule is only for the decoder to pass over: see readSchedule and appendSchedule.
	Schedule any `toml:"schedule,omitempty"`
}

func fileOf(s population.Settings) settingsFile {
	s.World.Population = s.Population
	return settingsFile{settingsVersion, s.World, s.Heredity, nil}
}

func (f settingsFile) settings() population.Settings {
	s := population.Settings{World: f.Settings, Heredity: f.Heredity, Population: f.Population}
	s.World.Population = 0
	return s
}

// mendUnusedSeasons lets a file give seasons too short to live through, so long as it is not for the valley.
func (f *settingsFile) mendUnusedSeasons() {
	if v := &f.Valley; !v.Enabled && v.SeasonSteps >= 0 && v.SeasonSteps < 10 {
		v.SeasonSteps = world.Standard().Valley.SeasonSteps
	}
}

// LoadSettings reads the value of a --world flag: one of world.Names, or a TOML file.
func LoadSettings(name string) (population.Settings, error) {
	named, unknown := world.Named(name)
	if unknown == nil {
		return population.SettingsFor(named), nil
	}
	data, err := ReadFile(name, MaxFileBytes) // it may turn out to be a genome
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
		err = fmt.Errorf("%w: it holds a genome, not settings; give it without --world", envelope.ErrWrongKind)
	}
	return s, fmt.Errorf("%s: %w", name, err)
}

// isSettings reports whether data is a settings file that sets something.
func isSettings(data []byte) bool {
	_, err := UnmarshalSettings(data)
	return err == nil && bytes.ContainsRune(data, '=')
}

// MarshalSettings writes every setting, with comments.
func MarshalSettings(s population.Settings) []byte {
	text, _ := toml.Marshal(fileOf(s)) // numbers and strings always marshal
	return appendSchedule(append([]byte("# Settings for --world. A key that is left out keeps its usual value for the habitat.\n\n"), text...), s.Schedule)
}

// UnmarshalSettings reads a settings file's content. An error names its line.
func UnmarshalSettings(data []byte) (population.Settings, error) {
	if len(data) > maxSettingsBytes {
		return population.Settings{}, fmt.Errorf("%w: settings take at most %d bytes", envelope.ErrTooLarge, maxSettingsBytes)
	}
	source, err := textfile.NewTOML(data)
	if err != nil {
		return population.Settings{}, err
	}
	if len(bytes.TrimSpace(source.Text)) == 0 {
		return population.Settings{}, errors.New("the file is empty; 'savannah settings' prints one to start from")
	}
	standard := population.SettingsFor(world.Standard())
	known, _ := keysOf(&textfile.TOML{Text: MarshalSettings(standard)})
	given, err := checkKeys(source, known.settings)
	if err != nil {
		return population.Settings{}, err
	}
	file := fileOf(population.SettingsFor(habitatOf(source)))
	file.Name = "custom"
	if err := toml.NewDecoder(bytes.NewReader(source.Text)).DisallowUnknownFields().Decode(&file); err != nil {
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := fault.Position()
			err = fmt.Errorf("line %d: %s", line, strings.TrimPrefix(fault.Error(), "toml: "))
		}
		return population.Settings{}, err
	}
	file.Name, file.Habitat = strings.ToLower(file.Name), strings.ToLower(file.Habitat) // like every key and value
	file.mendUnusedSeasons()
	s := file.settings()
	if s.Schedule, err = readSchedule(given.periods, known.settings); err != nil {
		return s, err
	}
	return s, given.locate(s.Validate())
}

// habitatOf is the world that a file alters: the one named as its habitat is, or else the standard one.
func habitatOf(source *textfile.TOML) world.Settings {
	var chosen struct{ Habitat string }
	_ = toml.Unmarshal(source.Text, &chosen) // reading the whole file reports any fault
	if w, err := world.Named(chosen.Habitat); err == nil && strings.EqualFold(w.Habitat, chosen.Habitat) {
		return w
	}
	return world.Standard()
}
