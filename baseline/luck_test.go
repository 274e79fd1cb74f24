package baseline_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"savannah/world"
)

// Breeding takes luck from every score, which is fair only if no mind is lucky on average.
func TestLuckAveragesZeroAndExplainsScores(t *testing.T) {
	const lives = 400
	var matings, courtship, danger []float64
	for seed := range uint64(lives) {
		life, err := world.Live(world.Standard(), seed, named(t, "drives")(seed))
		if err != nil {
			t.Fatal(err)
		}
		matings = append(matings, float64(life.Matings))
		courtship, danger = append(courtship, life.Luck.Courtship.Float()), append(danger, life.Luck.Danger.Float())
	}
	for name, luck := range map[string][]float64{"courtship": courtship, "danger": danger} {
		if mean, deviation := stat.MeanStdDev(luck, nil); math.Abs(mean) > 3*stat.StdErr(deviation, lives) {
			t.Errorf("luck in %s averages %.3f, with a deviation of %.3f", name, mean, deviation)
		}
		if r := stat.Correlation(luck, matings, nil); r < 0.2 {
			t.Errorf("luck in %s has a correlation of only %.2f with matings", name, r)
		}
	}
}
