package runs

import (
	"reflect"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/population"
	"savannah/saves/versions"
	"savannah/world"
)

// Agrees reports whether settings, other than the population, describe the run's
// world. A setting that is younger than the run took its value from an upgrade,
// so it counts only if it is asked to be other than its default.
func (s *Snapshot) Agrees(asked population.Settings) bool {
	chain, err := versions.Chain()
	return err == nil && agree(asked, s.Plan().Settings, func(path []string) bool {
		return chain.Had(s.saved.FirstVersion, versions.Label, slices.Concat([]string{"Plan", "Settings"}, path)...)
	})
}

func agree(asked, run population.Settings, runHad func(path []string) bool) bool {
	named, err := world.Named(asked.World.Name)
	if err != nil {
		named = world.Standard()
	}
	asked.Population = run.Population
	var same func(path []string, asked, run, usual any) bool
	same = func(path []string, asked, run, usual any) bool {
		if reflect.DeepEqual(asked, run) || !runHad(path) && reflect.DeepEqual(asked, usual) {
			return true
		}
		a, isRecord := asked.(map[string]any)
		r, _ := run.(map[string]any)
		u, _ := usual.(map[string]any)
		for _, keys := range []map[string]any{a, r} { // either may leave an empty one out
			for key := range keys {
				if !same(append(path, key), a[key], r[key], u[key]) {
					return false
				}
			}
		}
		return isRecord
	}
	return same(nil, byKey(asked), byKey(run), byKey(population.SettingsFor(named)))
}

// byKey is settings as nested maps under their saved keys.
func byKey(s population.Settings) (tree any) {
	data, _ := msgpack.Marshal(s) // plain data always packs and unpacks
	_ = msgpack.Unmarshal(data, &tree)
	return tree
}
