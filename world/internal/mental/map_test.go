package mental

import (
	"math"
	"testing"

	"savannah/world/internal/fixed"
)

const water, cover, shade = 1, 4, 5

func expect(t *testing.T, ok bool, claim string, evidence ...any) {
	t.Helper()
	if !ok {
		t.Errorf("want: %s %v", claim, evidence)
	}
}

func TestRecognition(t *testing.T) {
	first := Memory[uint8]{Place: Estimate{4 * fixed.One, 4 * fixed.One, fixed.One}, Terrain: cover, Value: 200}
	again := first
	again.Place = Estimate{6 * fixed.One, 4 * fixed.One, fixed.One}
	meet := func(seen Memory[uint8]) Map[uint8] {
		var m Map[uint8]
		m.Encounter(first, false, 0, 0, 100)
		m.Self = seen.Place
		m.Encounter(seen, false, 0, 10, 100)
		return m
	}
	m := meet(again)
	expect(t, len(m.Memories) == 1 && m.Memories[0].Place == Estimate{5 * fixed.One, 4 * fixed.One, fixed.One / 2}, "one fused memory", m)
	expect(t, m.Self == Estimate{5.5 * fixed.One, 4 * fixed.One, 0.75 * fixed.One}, "the animal moves halfway to it", m.Self)
	for difference, change := range map[string]func(*Memory[uint8]){
		"kind":      func(m *Memory[uint8]) { m.Terrain = shade },
		"thickness": func(m *Memory[uint8]) { m.Value = 100 },
		"look":      func(m *Memory[uint8]) { m.Look++ },
		"place":     func(m *Memory[uint8]) { m.Place.X = 9 * fixed.One },
	} {
		other := again
		change(&other)
		expect(t, len(meet(other).Memories) == 2, "a new memory", difference)
	}
}

func TestStrengthAndForgetting(t *testing.T) {
	var m Map[uint8]
	visit := func(look, age int, value uint8) *Memory[uint8] {
		m.Encounter(Memory[uint8]{Place: Estimate{Variance: fixed.One}, Terrain: water, Value: value, Look: uint16(look)}, true, fixed.FromLevel(value), age, 3)
		return &m.Memories[m.Here-1]
	}
	rich, poor := visit(0, 0, 250), visit(1, 0, 40)
	once := poor.Strength(0)
	expect(t, rich.Strength(0) > once, "useful places impress more")
	expect(t, math.Abs(rich.Strength(50).Float()/rich.Strength(0).Float()-math.Pow(0.987, 50)) <= 0.001, "the thesis's decay")
	expect(t, visit(1, 0, 60).Strength(0) > once && m.Memories[1].Value > 40 && m.Memories[1].Value < 60, "visits add up, and average")
	visit(2, 100, 250)
	visit(3, 101, 250)
	expect(t, len(m.Memories) == 3 && m.Memories[0].Look == 0 && m.Memories[1].Look == 3, "the weakest drops out", m.Memories)
}

func TestAttraction(t *testing.T) {
	good := Memory[uint8]{Place: Estimate{X: 2 * fixed.One, Variance: fixed.One / 10}, Terrain: water, Value: 200, Peak: 500}
	for flaw, change := range map[string]func(*Memory[uint8]){
		"far":     func(m *Memory[uint8]) { m.Place.X = 9 * fixed.One },
		"poor":    func(m *Memory[uint8]) { m.Value = 100 },
		"faded":   func(m *Memory[uint8]) { m.Peak = 0 },
		"vague":   func(m *Memory[uint8]) { m.Place.Variance = 3 * fixed.One },
		"suspect": func(m *Memory[uint8]) { m.Suspicion = 100 },
		"shunned": func(m *Memory[uint8]) { m.ShunnedUntil = 600 },
	} {
		worse := good
		change(&worse)
		expect(t, worse.attraction(Estimate{}, 500) < good.attraction(Estimate{}, 500), "less attraction", flaw)
	}
}
