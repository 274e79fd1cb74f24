package baseline_test

import (
	"fmt"
	"hash/fnv"
	"testing"

	"savannah/baseline"
	"savannah/world"
)

// thesisSenses are the senses that the lone life had when it was frozen, picked
// out so that a later world may add its own.
var thesisSenses = func() (senses []world.Sense) {
	add := func(first, last world.Sense) {
		for s := first; s <= last; s++ {
			senses = append(senses, s)
		}
	}
	add(world.Fat, world.Failed)
	add(world.Water.Toward(0), world.Edge.Here())
	for _, f := range []world.Field{world.Shelter, world.Heading, world.RecalledWater, world.RecalledFruit, world.RecalledCereal, world.RecalledDen} {
		add(f.Toward(0), f.Here())
	}
	return senses
}()

type mindFunc func(*world.Senses) world.Action

func (f mindFunc) Act(s *world.Senses) world.Action { return f(s) }

func named(t testing.TB, name string) baseline.Maker {
	t.Helper()
	maker, err := baseline.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return maker
}

func live(t testing.TB, worldName string, seed uint64, mind world.Mind) world.Life {
	t.Helper()
	settings, err := world.Named(worldName)
	if err != nil {
		t.Fatal(err)
	}
	life, err := world.Live(settings, seed, mind)
	if err != nil {
		t.Fatal(err)
	}
	return life
}

// fingerprint hashes everything that a baseline senses and does in some lives.
func fingerprint(t *testing.T, name, worldName string, lives uint64) string {
	hash, maker := fnv.New64a(), named(t, name)
	step := make([]byte, len(thesisSenses)+1)
	for seed := range lives {
		mind := maker(seed)
		life := live(t, worldName, seed, mindFunc(func(s *world.Senses) world.Action {
			action := mind.Act(s)
			for i, sense := range thesisSenses {
				step[i] = s.Levels[sense]
			}
			step[len(thesisSenses)] = byte(action)
			_, _ = hash.Write(step)
			return action
		}))
		_, _ = fmt.Fprint(hash, life.Matings, life.Steps, life.Cause)
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Every published score rests on these four worlds and on drives, which they
// were calibrated on. If this fails, undo the change: do not renew the figures.
func TestTheFourWorldsAreFrozen(t *testing.T) {
	for _, frozen := range []struct{ world, drives, random string }{
		{"standard", "e373ad7a5543aabc", "63c05bf9ccfe4af6"},
		{"perception", "f5554ab23e158adf", "9132a3b6c26a27d2"},
		{"navigation", "3ac035d984d23023", "aca417d6fdafa980"},
		{"motor", "8a88a23ded64588b", "f67ee1e922d006f5"},
	} {
		// Random meets the mishaps that drives avoids.
		drives, random := fingerprint(t, "drives", frozen.world, 60), fingerprint(t, "random", frozen.world, 60)
		if drives != frozen.drives || random != frozen.random {
			t.Errorf("%s has changed: drives %s, random %s", frozen.world, drives, random)
		}
	}
}
