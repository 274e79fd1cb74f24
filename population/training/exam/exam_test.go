package exam

import (
	"reflect"
	"testing"

	"savannah/population/training"
	"savannah/saves"
)

func TestEachRuleIsMetAtItsLineAndMissedJustShortOfIt(t *testing.T) {
	// Each gives the trained share and the twins' for every figure, and then which way to nudge each trained share.
	lines := map[string][3][]float64{
		"habit":          {{0.51, 0.29}, {0.1, 0.6}, {-1, 1}},
		"discrimination": {{0.76, 0.19}, {0.5, 0.5}, {-1, 1}},
		"reversal":       {{0.76, 0.19}, {0.5, 0.5}, {-1, 1}},
		"old-age":        {{0.76, 0.19}, {0.5, 0.5}, {-1, 1}},
		"trick":          {{0.61, 0.19}, {0, 0}, {-1, 1}},
		"name":           {{0.61, 0.19}, {0, 0}, {-1, 1}},
		"two-cues":       {{0.71, 0.3, 0.3, 0.71}, {0.5, 0.5, 0.5, 0.5}, {-1, 1, 1, -1}},
		"many":           {{0.9, 0.705}, {0.1, 0.1}, {1, -1}},
		"generalising":   {{0.2, 0.405}, {0.6, 0.6}, {1, -1}},
		"blocking":       {{0.395, 0.7}, {0.1, 0.1}, {1, -1}},
		"clicker":        {{0.41}, {0.1}, {-1}},
		"chain":          {{0.51}, {0}, {-1}},
		"taste":          {{0.29, 0.31}, {0.6, 0.6}, {1, -1}},
		"memory":         {{0.9, 0.1, 0.805, 0.2}, {0.5, 0.5, 0.5, 0.5}, {1, -1, -1, 1}},
	}
	for _, it := range items {
		c, listed := lines[it.name]
		if !listed {
			t.Fatalf("%s has no line to be tried at", it.name)
		}
		for nudged := -1; nudged < len(c[0]); nudged++ {
			figures := make([]Figure, len(c[0]))
			for i := range figures {
				if figures[i].Trained, figures[i].Control = c[0][i], c[1][i]; i == nudged {
					figures[i].Trained += 0.02 * c[2][i]
				}
			}
			if it.passes(figures) != (nudged < 0) {
				t.Errorf("%s is misjudged at %v", it.name, figures)
			}
		}
	}
}

func TestAFrozenBrainFailsEveryItem(t *testing.T) {
	file, err := saves.Load("../../../genome/testdata/sav1.gen")
	if err != nil {
		t.Fatal(err)
	}
	class := training.Class{Make: training.Adults(file.Genome, 0), Creatures: 4, NoLearning: true}
	card, err := Sit(t.Context(), class)
	if err != nil || len(card) != 14 {
		t.Fatalf("%d items, %v", len(card), err)
	}
	for _, result := range card {
		if result.Passed {
			t.Errorf("it passed %+v", result)
		}
	}
	if alone, err := Sit(t.Context(), class, "trick"); err != nil || !reflect.DeepEqual(alone, card[5:6]) {
		t.Errorf("alone, an item gave %+v, %v; among the others, %+v", alone, err, card[5])
	}
}
