package released_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
)

func TestAnOldRunGoesBackAsFarAsItsLastOldSave(t *testing.T) {
	first, err := runs.Open(copyOfRun(t, "standard"), 1)
	savestest.NoError(t, err)
	defer func() { _ = first.Close() }()
	day := first.Run.Progress().Days
	savestest.LiveAndSave(t, first, 2)
	before := folderSum(t, first.Dir)

	dir := filepath.Join(t.TempDir(), "fork")
	if _, err := first.Fork(context.Background(), dir, runs.ForkOptions{Day: day - 1}); err == nil || !strings.Contains(err.Error(), fmt.Sprint("save after day ", day)) {
		t.Fatalf("an earlier day gave %v", err)
	}
	fork, err := first.Fork(context.Background(), dir, runs.ForkOptions{Day: day + 1})
	savestest.NoError(t, err)
	defer func() { _ = fork.Close() }()
	if savestest.LiveAndSave(t, fork, 1); fork.StateHash() != first.StateHash() || folderSum(t, first.Dir) != before {
		t.Error("the fork went another way, or changed the first run")
	}
	for _, one := range fork.Run.Standings().Living {
		if g, err := fork.History.Genome(one.ID); err != nil || g.ID() != one.Genome.ID() {
			t.Errorf("creature %d has another genome: %v", one.ID, err)
		}
	}
}
