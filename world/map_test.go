package world

import (
	"math"
	"testing"
)

func TestDeadReckoning(t *testing.T) {
	const trials, moves = 1000, 10
	for altered, want := range map[bool]float64{false: 0.05 * moves, true: 0.15 * moves} {
		squares := 0.0
		for seed := range uint64(trials) {
			a := newArena(seed, func(s *Settings) { s.Altered.Navigation = altered })
			for range moves {
				a.do(Move)
			}
			dx, dy := a.positionError()
			squares += (dx*dx + dy*dy) / 2
			near(t, "believed variance", a.Map.Self.Variance.Float(), want, 1e-9)
		}
		near(t, "true variance", squares/trials, want, want/10)
	}
}

func TestTheDenResetsTheEstimate(t *testing.T) {
	a := newArena(1)
	den := Point{12, 7}
	a.put(Den, den)
	for range 5 {
		a.do(Move)
	}
	expect(t, a.Map.Self == exactly(den) && a.sense(DenDistance) == 0 && a.sense(Variance) == 0, "no error at home")
	a.do(MoveFast.Toward(2))
	a.do(MoveFast.Toward(2))
	at(dusk)(a)
	expect(t, a.sense(RecalledDen.Toward(6)) == 255 && a.sense(RecalledDen.Toward(2)) == 0, "the way home in the dark")
	near(t, "den distance", float64(a.sense(DenDistance)), 4*DenDistanceScale, DenDistanceScale)
}

func TestRecognition(t *testing.T) {
	first := Memory{Place: Estimate{4 * One, 4 * One, One}, Terrain: CoverPatch, Value: 200}
	again := first
	again.Place = Estimate{6 * One, 4 * One, One}
	meet := func(seen Memory) Map {
		var m Map
		m.encounter(first, false, 0, mapCapacity)
		m.Self = seen.Place
		m.encounter(seen, false, 10, mapCapacity)
		return m
	}
	m := meet(again)
	expect(t, len(m.Memories) == 1 && m.Memories[0].Place == Estimate{5 * One, 4 * One, One / 2}, "one fused memory", m)
	expect(t, m.Self == Estimate{5.5 * One, 4 * One, 0.75 * One}, "the animal moves halfway to it", m.Self)
	for difference, change := range map[string]func(*Memory){
		"kind":      func(m *Memory) { m.Terrain = ShadeTree },
		"thickness": func(m *Memory) { m.Value = 100 },
		"look":      func(m *Memory) { m.Look++ },
		"place":     func(m *Memory) { m.Place.X = 9 * One },
	} {
		other := again
		change(&other)
		expect(t, len(meet(other).Memories) == 2, "a new memory", difference)
	}
}

func TestLandmarksAreNeverConfused(t *testing.T) {
	a := newArena(1)
	for y := range 12 {
		a.grid.set(Point{12, y}, Square{Terrain: LandmarkSite})
	}
	for range 12 {
		a.do(Move)
	}
	expect(t, len(a.Map.Memories) == 12, "a memory each", len(a.Map.Memories))
}

func TestStrengthAndForgetting(t *testing.T) {
	var m Map
	visit := func(look, age int, value uint8) *Memory {
		m.encounter(Memory{Place: Estimate{Variance: One}, Terrain: WaterSource, Value: value, Look: uint16(look)}, true, age, 3)
		return &m.Memories[m.Here-1]
	}
	rich, poor := visit(0, 0, 250), visit(1, 0, 40)
	once := poor.Strength(0)
	expect(t, rich.Strength(0) > once, "useful places impress more")
	near(t, "decay in 50 steps", rich.Strength(50).Float()/rich.Strength(0).Float(), math.Pow(0.987, 50), 0.001)
	expect(t, visit(1, 0, 60).Strength(0) > once && m.Memories[1].Value > 40 && m.Memories[1].Value < 60, "visits add up, and average")
	visit(2, 100, 250)
	visit(3, 101, 250)
	expect(t, len(m.Memories) == 3 && m.Memories[0].Look == 0 && m.Memories[1].Look == 3, "the weakest drops out", m.Memories)
}

func TestAttraction(t *testing.T) {
	good := Memory{Place: Estimate{X: 2 * One, Variance: One / 10}, Terrain: FruitTree, Value: 200, Peak: 500}
	for flaw, change := range map[string]func(*Memory){
		"far":     func(m *Memory) { m.Place.X = 9 * One },
		"poor":    func(m *Memory) { m.Value = 100 },
		"faded":   func(m *Memory) { m.Peak = 0 },
		"vague":   func(m *Memory) { m.Place.Variance = 3 * One },
		"suspect": func(m *Memory) { m.Suspicion = 100 },
		"shunned": func(m *Memory) { m.ShunnedUntil = 600 },
	} {
		worse := good
		change(&worse)
		expect(t, worse.attraction(Estimate{}, 500) < good.attraction(Estimate{}, 500), "less attraction", flaw)
	}
}

func TestAMissingSourceIsGivenUp(t *testing.T) {
	a := newArena(1)
	a.rules.moveDeviation = 0
	a.put(Water, middle.Step(0))
	for range 4 {
		a.do(Move)
	}
	run(t, a.World, reviewSteps, nil)
	expect(t, a.sense(RecalledWater.Toward(4)) > 100, "the way back to water")
	a.grid.set(middle.Step(0), Square{})
	peak := a.Map.Memories[0].Peak
	for range 3 {
		a.do(Move.Toward(4))
	}
	a.body.perceive(a.World)
	expect(t, !a.Senses.any(RecalledWater) && a.Map.Memories[0].Peak < peak, "it no longer attracts, and fades")
}

func TestTheMapHelps(t *testing.T) {
	lostness := func(capacity int) (sum float64) {
		for seed := range uint64(60) {
			w, id, err := NewLone(must(Named("garden")), seed, forager{})
			check(t, err)
			w.rules.mapCapacity = capacity
			run(t, w, afternoonStart, nil)
			b, _ := w.Body(id)
			sum += math.Hypot(b.positionError())
		}
		return sum
	}
	with, without := lostness(mapCapacity), lostness(1)
	expect(t, with < 0.8*without, "recognition lessens the error", with, without)
}
