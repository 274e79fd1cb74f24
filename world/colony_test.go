package world

import (
	"bytes"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// colony is a shared savannah with founders of both sexes and several ages.
func colony(settings Settings, seed uint64, mind Mind) *World {
	w := must(New(settings, seed))
	for i := range settings.Population {
		must(w.Add(NewBody(Sex(i%2), i*37%primeSteps), mind))
	}
	return w
}

// run takes some steps, hatching every egg that is due, and counts the events.
func run(t testing.TB, w *World, steps int, mind Mind) (counts [EggLost + 1]int) {
	for range steps {
		for _, event := range w.Step() {
			if counts[event.Kind]++; event.Kind == HatchDue {
				check(t, w.Hatch(event.ID, mind))
			}
		}
	}
	return counts
}

// unbrokenLife is a forager's, less the luck that only Live reckons.
func unbrokenLife(seed uint64) Life {
	life := must(Live(Standard(), seed, forager{}))
	life.Luck = Luck{}
	return life
}

func encode(w *World) []byte { return must(msgpack.Marshal(w.State())) }

func same(a, b *World) bool { return bytes.Equal(encode(a), encode(b)) }

// reopen passes a world through its saved bytes.
func reopen(t testing.TB, w *World) *World {
	var s State
	check(t, msgpack.Unmarshal(encode(w), &s))
	return must(Restore(&s, w.Mind))
}
