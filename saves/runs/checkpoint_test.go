package runs_test

import (
	"math"
	"strings"
	"testing"

	"savannah/internal/packed/packedtest"
	"savannah/saves/runs"
)

// Each of these is sound msgpack that a later step, or the report, would trip over.
func TestACheckpointWhosePartsDisagreeIsRefused(t *testing.T) {
	wild, islands := wildCheckpoint(t), islandsCheckpoint(t)
	for _, c := range []struct {
		tree  *packedtest.Tree
		path  string
		value any
	}{
		{wild, ".*.Embryos", nil},
		{wild, ".*.Embryos.*.Laid", true},
		{wild, ".*.Embryos.*.Mother.Species", 99},
		{wild, ".*.Living.*.Profile.ID", 1},
		{wild, ".*.Living.*.Profile.Sex", 0},
		{wild, ".*.Living.*.Variants", []int{99_999}},
		{wild, ".*.Totals.LastID", 0},
		{wild, ".*.Totals.LastID", math.MaxInt64},
		{wild, ".*.Totals.Species.LastID", math.MaxInt64},
		{wild, ".*.World.Bodies.*.Stock", 0}, // the visitor could father an egg
		{islands, ".*.Progress.Days", -50},
		{islands, ".*.Islands.*.Standings.Champions.*.Genome", nil},
	} {
		if _, _, err := runs.DecodeCheckpoint(c.tree.Set(t, c.path, c.value)); err == nil || !strings.Contains(err.Error(), "do not agree") {
			t.Errorf("%s set to %v gave %v", c.path, c.value, err)
		}
	}
}
