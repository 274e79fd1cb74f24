package experiment

import (
	"bytes"
	"image/png"
	"reflect"
	"strings"
	"testing"
)

func small(t *testing.T, name string, lives, workers int) Result {
	t.Helper()
	e, _ := Named(name)
	e.Lives, e.Generations = lives, 1
	result, err := e.Run(t.Context(), 3, workers, func() {})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestEveryExperimentPrintsAndDraws(t *testing.T) {
	for _, e := range All() {
		result := small(t, e.Name, 2, 0)
		var text strings.Builder
		if result.Describe(&text); len(result.Findings) == 0 || strings.Contains(text.String(), "NaN") {
			t.Errorf("%s printed\n%s", e.Name, &text)
		}
		for _, table := range result.Tables {
			for _, series := range table.Series {
				if len(series.Values) != len(table.Conditions) {
					t.Errorf("%s: %s has %d values for %v", e.Name, series.Name, len(series.Values), table.Conditions)
				}
			}
		}
		var file bytes.Buffer
		if err := result.Draw(&file, "png"); err != nil {
			t.Fatal(err)
		}
		if _, err := png.Decode(&file); err != nil {
			t.Errorf("%s: %v", e.Name, err)
		}
	}
}

func TestTheLearnersLearnWhateverTheWorkers(t *testing.T) {
	for _, name := range []string{"halperin", "planner"} {
		result := small(t, name, 24, 1)
		for _, finding := range result.Findings {
			if !finding.Reproduced {
				t.Errorf("%+v", finding)
			}
		}
		if !reflect.DeepEqual(result, small(t, name, 24, 3)) {
			t.Errorf("%s depends on the workers", name)
		}
	}
}

func TestAClaimNeedsEveryIntervalAboveZero(t *testing.T) {
	base := []float64{0, 0, 0, 0}
	sure, doubtful := contrast{"sure", []float64{5, 6, 5, 6}, base}, contrast{"doubtful", []float64{9, -6, 8, -5}, base}
	var r Result
	r.judge("", 0, sure)
	r.judge("", 0, sure, doubtful)
	r.judge("", 0, contrast{"backward", base, sure.more})
	if f := r.Findings; !f[0].Reproduced || f[1].Reproduced || f[2].Reproduced {
		t.Errorf("%+v", f)
	}
}

func TestShortestWayGoesRoundWalls(t *testing.T) {
	if moves := shortestWay([]string{"S#C", ".#.", "..."}); moves != 4 {
		t.Errorf("%d moves, want 4", moves)
	}
}
