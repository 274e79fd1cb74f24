package cli

import (
	"strings"

	"savannah/baseline"
	"savannah/saves"
	"savannah/world"
)

type benchWorld struct {
	name     string
	settings world.Settings
}

func loadBenchWorlds(flags []string) (worlds []benchWorld, err error) {
	for _, flag := range flags {
		names := []string{flag}
		if strings.EqualFold(flag, "all") {
			names = baseline.ThesisWorlds()
		}
		for _, name := range names {
			settings, err := saves.LoadSettings(name)
			if err != nil {
				return nil, err
			}
			worlds = append(worlds, benchWorld{name, settings.World})
		}
	}
	return worlds, nil
}
