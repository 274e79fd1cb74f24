package population

import (
	"slices"

	"savannah/world"
)

// UnusedAlone names the settings that have been changed, and yet can make no
// difference to lone lives, as when minds are scored or bred by trial.
func (s Settings) UnusedAlone() (keys []string) {
	usual := SettingsFor(s.World)
	for _, setting := range []struct {
		key     string
		changed bool
	}{
		{"room", changed(s, func(w world.Settings) float64 { return w.Room })},
		{"den-spacing", changed(s, func(w world.Settings) int { return w.DenSpacing })},
		{"species-distance", s.SpeciesDistance != usual.SpeciesDistance},
		{"[life]", changed(s, func(w world.Settings) world.LifeCycle { return w.Life })},
		{"[mutation]", s.Mutation != usual.Mutation},
		{"[[schedule]]", len(s.Schedule) > 0},
	} {
		if setting.changed {
			keys = append(keys, setting.key)
		}
	}
	return keys
}

// UnusedShared is UnusedAlone for a shared savannah, where no mates pass.
func (s Settings) UnusedShared() []string {
	if changed(s, func(w world.Settings) float64 { return w.Resources.Mates }) {
		return []string{"resources.mates"}
	}
	return nil
}

// changed reports whether a setting has a value that no built-in world gives it.
func changed[T comparable](s Settings, of func(world.Settings) T) bool {
	return !slices.ContainsFunc(world.Names(), func(name string) bool {
		named, err := world.Named(name)
		return err == nil && of(named) == of(s.World)
	})
}
