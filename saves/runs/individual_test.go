package runs_test

import (
	"errors"
	"strings"
	"testing"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/internal/savestest"
)

func TestANameThatIsAlsoANumberOrBestIsRefused(t *testing.T) {
	f := savestest.CreateRun(t) // of twelve, among whom the last is the best
	run := f.Run.(*wild.Run)
	savestest.NoError(t, errors.Join(run.Rename(1, "7"), run.Rename(2, "Best"), run.Rename(3, "3"), run.Rename(4, "99")))
	for who, choices := range map[string]string{"7": "1, 07", "best": "12, 2"} {
		if found, err := f.Find(who); err == nil || !strings.HasSuffix(err.Error(), choices) {
			t.Errorf("%s gave creature %d, %v", who, found.ID, err)
		}
	}
	for who, want := range map[string]population.ID{"07": 7, "1": 1, "3": 3, "99": 4} {
		if found, err := f.Find(who); err != nil || found.ID != want {
			t.Errorf("%s gave creature %d, %v", who, found.ID, err)
		}
	}
}
