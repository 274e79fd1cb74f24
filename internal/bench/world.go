package bench

import (
	"strings"

	"savannah/baseline"
	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

// World is a world under the name that the user gave it.
type World struct {
	name     string
	settings world.Settings
}

// LoadWorlds takes any names that saves.LoadSettings does, and "all" for the thesis's
// four. It shows each one's whole settings to loaded.
func LoadWorlds(choices []string, loaded func(name string, s population.Settings)) (worlds []World, err error) {
	for _, choice := range choices {
		names := []string{choice}
		if strings.EqualFold(choice, "all") {
			names = baseline.ThesisWorlds()
		}
		for _, name := range names {
			settings, err := saves.LoadSettings(name)
			if err != nil {
				return nil, err
			}
			loaded(name, settings)
			worlds = append(worlds, World{name, settings.World})
		}
	}
	return worlds, nil
}
