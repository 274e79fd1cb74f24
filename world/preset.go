package world

import (
	"fmt"
	"math"
	"strings"
)

// preset is a named world. One that brings a habitat also says how to tell its
// settings; any other settings are for the first, the savannah.
type preset struct {
	name  string
	alter func(*Settings) // from the standard world's

	habitat       habitat
	chosenBy      func(Settings) bool
	side          int     // of its smallest map, unless the settings give one
	sharedWeather float64 // multiple of its weather that a population meets
}

var presets = []preset{
	{name: "standard", alter: func(*Settings) {}, habitat: savannah{}, side: LoneSize, sharedWeather: 1},
	{name: "perception", alter: func(s *Settings) { s.Altered.Perception = true }},
	{name: "navigation", alter: func(s *Settings) { s.Altered.Navigation = true }},
	{name: "motor", alter: func(s *Settings) { s.Altered.Motor = true }},
	{name: "garden", alter: inGarden},
	{
		name: "valley", alter: inValley, habitat: valley{}, side: ValleySize, sharedWeather: sharedClimate,
		chosenBy: func(s Settings) bool { return s.Valley.Enabled },
	},
}

// home is the preset that brings the settings' habitat.
func (s Settings) home() *preset {
	for i := range presets {
		if p := &presets[i]; p.chosenBy != nil && p.chosenBy(s) {
			return p
		}
	}
	return &presets[0]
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
