package baseline_test

import "testing"

// The findings are checked on a sample just large enough for their margins;
// docs/baselines.md has them at full size.
func matings(t *testing.T, name string, lives uint64) float64 {
	maker, total := named(t, name), 0
	for seed := range lives {
		total += live(t, "standard", seed, maker(seed)).Matings
	}
	return float64(total) / float64(lives)
}

func TestTheOrderOfTheMechanisms(t *testing.T) {
	score := map[string]float64{}
	for _, name := range []string{"posh", "free-flow", "hds", "drives", "lorenz", "maes", "maes:threshold=30", "free-flow-naive", "random"} {
		score[name] = matings(t, name, 150)
	}
	for _, pair := range [][2]string{
		{"free-flow", "drives"}, {"free-flow", "hds"}, {"posh", "drives"},
		{"drives", "lorenz"}, {"hds", "lorenz"}, {"drives", "maes"},
		// Maes falls below Lorenz only when activation spreads for many cycles.
		{"lorenz", "maes:threshold=30"},
	} {
		if score[pair[0]] <= score[pair[1]] {
			t.Errorf("%s is not above %s: %v", pair[0], pair[1], score)
		}
	}
	if score["free-flow"] < 8.09 || score["free-flow-naive"] > 0.1 || score["random"] > 0.1 {
		t.Errorf("free flow must match the thesis's best, and the naive and random minds fail: %v", score)
	}
}

// This is figure 4.14 of the thesis.
func TestNoiseInTheDrivesCostsFitness(t *testing.T) {
	last := matings(t, "drives", 150)
	for _, noise := range []string{"0.2", "0.5"} {
		score := matings(t, "drives:noise="+noise, 150)
		if score >= last {
			t.Errorf("with noise %s drives scores %v, after %v with less", noise, score, last)
		}
		last = score
	}
}

// These hold on every processor. After a deliberate change to one of these
// minds, renew its figure here and its rows in docs/baselines.md.
func TestTheMechanismsActAsWhenTheyWereScored(t *testing.T) {
	for name, want := range map[string]string{
		"posh":             "b4e7421646f11ce3",
		"free-flow":        "6a7bc5e51f0102c0",
		"free-flow-tuned":  "84a48d005c194151",
		"hds":              "a31f555d64702625",
		"lorenz":           "41bbe4cba64194d5",
		"maes":             "3d3612c5697821fb",
		"free-flow-naive":  "c0fcfa69519cb9ff",
		"drives:noise=0.2": "77d51872443982c5",
	} {
		if got := fingerprint(t, name, "standard", 8); got != want {
			t.Errorf("%s now has the fingerprint %s", name, got)
		}
	}
}
