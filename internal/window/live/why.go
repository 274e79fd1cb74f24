package live

import (
	"cmp"
	"slices"
	"strings"

	"savannah/baseline/mechanism"
	"savannah/creature"
	"savannah/internal/window/view"
	"savannah/world"
)

var compass = map[string]string{
	"n": "north", "ne": "north-east", "e": "east", "se": "south-east", "s": "south", "sw": "south-west", "w": "west", "nw": "north-west",
}

// inWords spells out an action's name.
func inWords(action string) string {
	kind, point, _ := strings.Cut(action, ".")
	return strings.TrimSpace(strings.ReplaceAll(kind, "-", " ") + " " + compass[point])
}

func choiceOf(option creature.Option) view.Choice {
	choice := view.Choice{Action: inWords(option.Name), Score: float64(option.Score)}
	for _, reason := range option.Reasons {
		choice.Reasons = append(choice.Reasons, view.Reading{Name: reason.Name, Level: float64(reason.Weight)})
	}
	return choice
}

// systemChoices sets the systems that decided a hand-built mind's action against the strongest of the rest.
func systemChoices(action world.Action, activations []mechanism.Activation) []view.Choice {
	var chosen, others view.Choice
	for _, a := range slices.SortedStableFunc(slices.Values(activations), func(a, b mechanism.Activation) int { return cmp.Compare(b.Level, a.Level) }) {
		side := &others
		if a.Chosen {
			side = &chosen
		}
		if len(side.Reasons) == 0 {
			side.Action, side.Score = a.Name, float64(a.Level)
		}
		side.Reasons = append(side.Reasons, view.Reading{Name: a.Name, Level: float64(a.Level)})
	}
	if len(chosen.Reasons) == 0 {
		chosen, others = others, chosen // a compromise, in which every system had its say
	}
	chosen.Action = inWords(action.String())
	if len(others.Reasons) == 0 {
		return []view.Choice{chosen}
	}
	return []view.Choice{chosen, others}
}
