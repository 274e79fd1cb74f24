package text_test

import (
	"testing"

	"savannah/genome/genometest"
	"savannah/genome/names"
	"savannah/genome/text"
)

func TestSettingAFieldChangesThatFieldAlone(t *testing.T) {
	g := genometest.Sample(t)
	for place, gene := range g.Genes() {
		edited, err := text.SetField(g, place, "stage", "senile")
		if err != nil {
			t.Fatalf("gene %d: %v", place, err)
		}
		now := text.Fields(edited.Genes()[place], names.Of(edited))
		for i, was := range text.Fields(gene, names.Of(g)) {
			if was.Key == "stage" {
				was.Value = "senile"
			}
			if now[i].Value != was.Value {
				t.Errorf("gene %d: %s is %q, not %q", place, was.Key, now[i].Value, was.Value)
			}
		}
	}
	if _, err := text.SetField(g, 0, "stage", "larva"); err == nil {
		t.Error("an unknown stage was accepted")
	}
}
