package versions_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves/envelope"
	"savannah/saves/form"
	"savannah/saves/internal/savestest"
	"savannah/saves/versions"
)

// Reflection could be wrong about what the msgpack library writes.
func TestWhatIsWrittenFitsThePresentForm(t *testing.T) {
	chain, err := versions.Chain()
	savestest.NoError(t, err)
	run, err := wild.New(populationtest.Plan(4), 1)
	savestest.NoError(t, err)
	defer run.Close()
	populationtest.Live(run, 1)
	for root, value := range map[string]any{versions.WildRun: run.State(), versions.CreatureFile: savestest.TravellerContent(t).Edited(nil)} {
		if _, err := form.Check(packedtest.Encode(t, value), chain.Forms[versions.Present-1][root]); err != nil {
			t.Errorf("%s: %v", root, err)
		}
	}
}

func TestEggsAreStillVersionOne(t *testing.T) {
	if got := versions.Oldest(versions.EggFile); got != 1 {
		t.Errorf("eggs are written as version %d, which 0.1.0 cannot hatch", got)
	}
}

// A square is written without keys, and an island's are deep in its checkpoint.
func TestAFieldCanBeAddedToTheSquaresOfARealRunAndTakenAway(t *testing.T) {
	first := string(savestest.ContentOf(t, "1.form"))
	was, _ := form.Parse(first)
	now, _ := form.Parse(strings.Replace(first, "tuple Square\n", "tuple Square\n\tAltitude uint8\n", 1))
	roots := []string{versions.IslandsRun}
	up, err := form.NewUpgrade(was, now, roots, form.Add("Square", "Altitude", 7))
	savestest.NoError(t, err)
	down, err := form.NewUpgrade(now, was, roots, form.Drop("Square", "Altitude"))
	savestest.NoError(t, err)

	file := savestest.ContentOf(t, "../testdata/0.1.0/islands/checkpoints/00000002.checkpoint")
	savestest.NoError(t, envelope.Envelope{Name: "checkpoint", Version: 1, MaxBytes: math.MaxInt32}.Open(file, func(_ uint32, content []byte) error {
		parts := packed.NewCursor(content[1:])
		_, _ = parts.Value() // the label
		state, _ := parts.Value()
		wider, _, err := up.Apply(versions.IslandsRun, state)
		savestest.NoError(t, err)
		again, _, err := down.Apply(versions.IslandsRun, wider)
		savestest.NoError(t, err)
		if len(wider) <= len(state) || !bytes.Equal(inKeyOrder(t, again), inKeyOrder(t, state)) {
			t.Errorf("%d bytes became %d, and then %d that differ", len(state), len(wider), len(again))
		}
		return nil
	}))
}

func inKeyOrder(t *testing.T, data []byte) []byte {
	var tree any
	savestest.NoError(t, packed.Decode(data, &tree))
	return packedtest.Encode(t, tree)
}
