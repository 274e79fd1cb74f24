package report

import (
	"html"
	"strings"
	"testing"

	"savannah/population"
	"savannah/saves/history"
)

func TestSweepsAreWeighedAndWordedFairly(t *testing.T) {
	past, err := history.Temporary()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = past.Close() }()
	if err := past.Add(&population.Records{Deaths: []population.Death{{ID: 1}, {ID: 2, Offspring: 4}}}); err != nil { // a variance of 4
		t.Fatal(err)
	}
	sweep := func(words string, share float64, offspring int64, ageing population.Ageing) population.Sweep {
		return population.Sweep{Change: population.Change{Words: words}, Share: share, Ageing: ageing,
			Carriers: population.Lives{Count: 200, Offspring: offspring}, Others: population.Lives{Count: 200, Offspring: 400}}
	}
	var p page
	if p.Sweeps, err = newSweepSection([]population.Sweep{
		sweep("idle now excites eat by 0 (was fat -> eat 0)", 1, 900, ""),
		sweep("cold now excites eat by 0 (was fat -> eat 0.25 same)", 1, 400, ""),
		sweep("doubled: idle excites eat by 0", 1, 900, ""),
		sweep("thirst now excites eat by 0 (weight 0.5 → 0)", 1, 600, ""),
		sweep("hunger now excites eat by 0.5 (was fat -> eat 0.5)", 1, 420, ""),
		sweep("it stays young", 0.23, 400, population.NeverAges),
	}, newCardMaker(past, nil)); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for name, data := range map[string]any{"notices.html": p, "sweeps.html": p.Sweeps} {
		if err := templates.ExecuteTemplate(&out, name, data); err != nil {
			t.Fatal(err)
		}
	}
	text := html.UnescapeString(out.String())
	for words, want := range map[string]bool{
		"idle": false, "cold": true, "(+1.00 ± 0.39)": true, "(+0.10 ± 0.39, which luck could give)": true, "has spread": false, "has fallen back": true,
	} {
		if strings.Contains(text, words) != want {
			t.Errorf("%q should be there: %t\n%s", words, want, text)
		}
	}
}
