package runs

import (
	"slices"
	"testing"

	"savannah/population"
	"savannah/world"
)

// Regrowth stands for a new setting, which an upgrade has set to keep an old run as it was.
func TestASettingYoungerThanARunCountsOnlyIfItIsAskedFor(t *testing.T) {
	with := func(regrowth, water float64) population.Settings {
		s := population.SettingsFor(world.Standard())
		s.World.Resources.Regrowth, s.World.Resources.Water = regrowth, water
		return s
	}
	usual, run := with(1, 1), with(0, 1)
	old := func(path []string) bool { return !slices.Contains(path, "Regrowth") }
	if !agree(usual, run, old) || !agree(run, run, old) {
		t.Error("an old run cannot be continued by naming its world")
	}
	if agree(with(2, 1), run, old) || agree(with(1, 2), run, old) || agree(usual, run, func([]string) bool { return true }) {
		t.Error("other settings were passed over")
	}
}
