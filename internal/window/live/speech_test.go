package live

import (
	"testing"

	"savannah/internal/window/view"
)

func TestANameIsCutFromWhatIsSaid(t *testing.T) {
	var actors []view.Actor
	for _, name := range []string{"Asha", "Asha Bee", "Fruit", "Éa"} {
		actors = append(actors, view.Actor{ID: view.ID{Kind: view.Creature}, Name: name})
	}
	for text, want := range map[string][2]string{
		"asha!": {"Asha", ""}, "Asha eat fruit": {"Asha", "eat fruit"}, "ASHA  bee, run": {"Asha Bee", "run"}, "no éa": {"Éa", "no"},
		"eat fruit": {"", "eat fruit"}, "fruit": {"", "fruit"}, "Fruit, run": {"Fruit", "run"}, "ashamed": {"", "ashamed"},
	} {
		if name, rest := cutName(text, actors); [2]string{name, rest} != want {
			t.Errorf("%q gives %q and %q", text, name, rest)
		}
	}
}
