package text_test

import (
	"slices"
	"testing"

	"savannah/genome/genometest"
	"savannah/genome/names"
	"savannah/genome/text"
)

func TestSettingAFieldChangesThatFieldAlone(t *testing.T) {
	g := genometest.Sample(t)
	for place, gene := range g.Genes() {
		edited, err := text.SetField(g, place, "flags", " Duplicable")
		if err != nil {
			t.Fatalf("gene %d: %v", place, err)
		}
		was, now := text.Fields(gene, names.Of(g)), text.Fields(edited.Gene(place), names.Of(edited))
		if !slices.EqualFunc(was, now, func(a, b text.Field) bool {
			return a.Key != "flags" && a == b || b.Key == "flags" && b.Value == "duplicable"
		}) {
			t.Errorf("gene %d was %v, and is %v", place, was, now)
		}
	}
	if _, err := text.SetField(g, 0, "stage", "larva"); err == nil {
		t.Error("an unknown stage was accepted")
	}
}
