package world

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"savannah/internal/cache"

	"github.com/vmihailenco/msgpack/v5"
	"pgregory.net/rapid"

	"savannah/internal/parallel"
	"savannah/world/internal/rng"
)

func busyWorld(seed uint64) *World {
	s := Standard().Shared(40)
	s.Toys, s.Dangers.GroundPredators = 20, 1
	w := colony(s, seed, forager{})
	for i, text := range []string{"a", "b", "c", "a"} {
		p := &puppet{Move.Toward(Direction(i)), unhindered}
		p.physiology.Speech = &Utterance{Words: [2]Word{{Text: text}}}
		must(w.Add(NewBody(Female, 0), p))
	}
	return w
}

func TestWorkersDoNotMatter(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	var first *World
	for _, workers := range []int{1, 2, 8} {
		pool := parallel.NewPool(workers)
		w := colony(Standard().Shared(150), 1, forager{})
		must(w.Add(NewBody(Male, 0), &puppet{Move, Physiology{Speech: &Utterance{Words: eatFruit}}}))
		w.UseWorkers(pool)
		counts := run(t, w, 700, forager{})
		pool.Close()
		if first == nil {
			first = w
		}
		expect(t, same(w, first) && counts[HatchDue] > 0 && counts[Died] > 0, "one state, after births and deaths", workers, counts)
	}
}

func TestSeedsMatter(t *testing.T) {
	expect(t, same(busyWorld(1), busyWorld(1)) && !same(busyWorld(1), busyWorld(2)), "a seed is a world")
}

// meddle makes a gesture that may or may not be possible.
func meddle(w *World, random *Stream) {
	g := Gesture{Kind: GestureKind(random.Below(int(HandLeave) + 1)), At: w.grid.Anywhere(random), Words: eatFruit, Lessons: []Utterance{{Words: eatFruit}}}
	switch random.Below(3) {
	case 0:
		if w.Population() > 0 {
			g.Target = w.bodies[random.Below(w.Population())].ID
		}
	case 1:
		if len(w.items) > 0 {
			g.Target = w.items[random.Below(len(w.items))].ID
		}
	}
	_ = w.Apply(g)
}

func TestRestoredAndReplayedRunsAreExact(t *testing.T) {
	for seed := range uint64(3) {
		straight, resumed, replayed := busyWorld(seed), busyWorld(seed), busyWorld(seed)
		for _, w := range []**World{&straight, &resumed} {
			random := rng.New(seed, 9)
			for step := range 900 {
				meddle(*w, &random)
				if w == &resumed && step%31 == 0 {
					resumed = reopen(t, resumed)
				}
				run(t, *w, 1, forager{})
			}
		}
		replayed.Replay(straight.TakeGestures())
		run(t, replayed, 900, forager{})
		expect(t, same(straight, resumed), "saving changes nothing", seed)
		expect(t, same(straight, replayed), "the record gives the run", seed)
	}
}

func TestALoneLifeResumes(t *testing.T) {
	for seed := range uint64(10) {
		w, _, err := NewLone(Standard(), seed, forager{})
		check(t, err)
		life, over := Life{}, false
		for !over {
			if w.now%97 == 0 {
				w = reopen(t, w)
			}
			life, over = Ended(w.Step())
		}
		expect(t, life == unbrokenLife(seed), "the same life", seed)
	}
}

func TestABodyMovesBetweenWorlds(t *testing.T) {
	from := busyWorld(1)
	run(t, from, 200, forager{})
	sent, _ := from.Body(from.bodies[0].ID)
	var received Body
	check(t, msgpack.Unmarshal(must(msgpack.Marshal(sent)), &received))
	to := must(New(must(Named("garden")), 2))
	arrived, _ := to.Body(must(to.Add(received, forager{})))
	expect(t, arrived.Age == sent.Age && arrived.Stores == sent.Stores && arrived.Health == sent.Health, "the same body")
	expect(t, len(arrived.Map.Memories) == 0 && arrived.safe(to), "in a den, with a new map")
	received.Sex = 7
	_, err := to.Add(received, forager{})
	expect(t, err != nil && strings.Contains(err.Error(), "sex"), "an impossible body is refused", err)
}

func TestRestoreNamesTheFault(t *testing.T) {
	w := busyWorld(1)
	for word, damage := range map[string]func(*State){
		"squares":  func(s *State) { s.Squares = s.Squares[1:] },
		"position": func(s *State) { s.Animals[0].At.X = -1 },
		"ID":       func(s *State) { s.Bodies[1].ID = s.Bodies[0].ID },
		"map":      func(s *State) { s.Bodies[0].Map.Here = 9 },
		"hazards":  func(s *State) { s.Settings.Dangers.Hazards = -1 },
		"no mind":  func(s *State) { s.LastID++; s.Bodies[0].ID = s.LastID },
	} {
		s := w.State()
		damage(s)
		_, err := Restore(s, w.Mind)
		expect(t, err != nil && strings.Contains(err.Error(), word), word, err)
	}
}

// numbersIn lists the integer fields in a value, and in the first element of each list.
func numbersIn(v reflect.Value) (numbers []reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			numbers = append(numbers, numbersIn(v.Field(i))...)
		}
	case (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && v.Len() > 0:
		return numbersIn(v.Index(0))
	case v.CanSet() && (v.CanInt() || v.CanUint()):
		return []reflect.Value{v}
	}
	return numbers
}

func TestDamagedStateIsRefusedOrRuns(t *testing.T) {
	s := Standard().Shared(6)
	s.Size, s.Toys = MinSize, 2
	w := colony(s, 1, forager{})
	run(t, w, 120, forager{})
	saved := w.State()
	rapid.Check(t, func(t *rapid.T) {
		state := must(Restore(saved, w.Mind)).State()
		numbers := numbersIn(reflect.ValueOf(state).Elem())
		field, value := numbers[rapid.Uint64().Draw(t, "field")*7919%uint64(len(numbers))], rapid.Int64().Draw(t, "value")
		if field.CanInt() {
			field.SetInt(value)
		} else {
			field.SetUint(uint64(value))
		}
		if restored, err := Restore(state, func(ID) Mind { return forager{} }); err == nil {
			for range 60 {
				restored.Step()
			}
		}
	})
}

func TestAStepAllocatesNothing(t *testing.T) {
	lone, _, err := NewLone(must(Named("garden")), 1, forager{})
	check(t, err)
	shared, pool := busyWorld(1), parallel.NewPool(2)
	defer pool.Close()
	shared.UseWorkers(pool)
	mildValley := must(Named("valley")).Shared(40)
	mildValley.Valley.Burn, mildValley.Dangers.Weather = 0.2, 0
	for _, w := range []*World{lone, shared, colony(mildValley, 1, forager{})} {
		run(t, w, 2*DaySteps, forager{})
		// A list may still outgrow its room now and then.
		allocations := testing.AllocsPerRun(1, func() {
			for range 250 {
				w.Step()
			}
		})
		expect(t, allocations <= 2 && w.Population() > 0, "no allocation in 250 steps", allocations)
	}
}

type bulky struct {
	forager
	times int
}

func (m *bulky) Footprint(*cache.Footprint) { m.times++ }

func (*bulky) FetchDuringAct([]cache.Span) {}

func TestOnlyLargePopulationsAreFetchedAhead(t *testing.T) {
	for population, want := range map[int]int{cachedMinds: 0, cachedMinds + 1: cachedMinds} {
		mind := &bulky{}
		colony(Standard().Shared(population), 1, mind).Step()
		expect(t, mind.times == want, "once for each but the last, or not at all", population, mind.times)
	}
}
