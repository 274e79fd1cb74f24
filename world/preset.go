package world

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// preset is a named world. One that brings a habitat gives it the name by which
// Settings.Habitat chooses it.
type preset struct {
	name  string
	alter func(*Settings) // from the standard world's

	habitat     habitat
	habitatName string
	side        int             // of its smallest map, unless the settings give one
	share       func(*Settings) // if set, alters it further for a population
}

var presets = []preset{
	{name: "standard", alter: func(*Settings) {}, habitat: savannah{}, habitatName: "savannah", side: LoneSize},
	{name: "perception", alter: func(s *Settings) { s.Altered.Perception = true }},
	{name: "navigation", alter: func(s *Settings) { s.Altered.Navigation = true }},
	{name: "motor", alter: func(s *Settings) { s.Altered.Motor = true }},
	{name: "garden", alter: inGarden},
	{name: "valley", alter: inValley, habitat: valley{}, habitatName: "valley", side: ValleySize, share: func(s *Settings) { s.Dangers.Weather *= sharedClimate }},
	{name: "berries", alter: amongBerries, habitat: berries{}, habitatName: "berries", side: LoneSize, share: shareBerries},
	{name: "plains", alter: onPlains, habitat: plains{}, habitatName: "plains", side: LoneSize},
}

// home is the preset that brings the settings' habitat.
func (s Settings) home() *preset {
	name := s.Habitat
	if s.Valley.Enabled {
		name = "valley"
	}
	for i := range presets {
		if p := &presets[i]; p.habitat != nil && strings.EqualFold(p.habitatName, name) {
			return p
		}
	}
	return &presets[0]
}

// checkHabitat allows the valley only by its own key, which is older than habitat.
func (s Settings) checkHabitat() error {
	var names []string
	for _, p := range presets {
		if p.habitat != nil && p.habitatName != "valley" {
			names = append(names, p.habitatName)
		}
	}
	switch at := slices.Index(names, cmp.Or(strings.ToLower(s.Habitat), names[0])); {
	case at < 0:
		return fmt.Errorf("habitat is %.40q; it must be %s (valley.enabled chooses the valley)", s.Habitat, strings.Join(names, " or "))
	case at > 0 && s.Valley.Enabled:
		return fmt.Errorf("habitat is %q and valley.enabled is true; a world can be only one of them", s.Habitat)
	}
	return nil
}

// Names lists the worlds that Named knows.
func Names() []string {
	names := make([]string, len(presets))
	for i, preset := range presets {
		names[i] = preset.name
	}
	return names
}

// Named returns the lone form of a world in Names.
func Named(name string) (Settings, error) {
	for _, preset := range presets {
		if strings.EqualFold(preset.name, name) {
			s := Standard()
			s.Name = preset.name
			preset.alter(&s)
			return s, nil
		}
	}
	return Settings{}, fmt.Errorf("no world is called %q; choose from %s", name, strings.Join(Names(), ", "))
}

// Side is the side of the map that the settings give.
func (s Settings) Side() int {
	if s.Size != 0 {
		return s.Size
	}
	return max(s.home().side, int(math.Ceil(math.Sqrt(float64(s.Population)*s.Room))))
}
