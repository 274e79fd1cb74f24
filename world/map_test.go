package world

import (
	"math"
	"testing"

	"savannah/world/internal/mental"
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
	den := Point{X: 12, Y: 7}
	a.put(Den, den)
	for range 5 {
		a.do(Move)
	}
	expect(t, a.Map.Self == mental.Exactly(den) && a.sense(DenDistance) == 0 && a.sense(Variance) == 0, "no error at home")
	a.do(MoveFast.Toward(2))
	a.do(MoveFast.Toward(2))
	at(dusk)(a)
	expect(t, a.sense(RecalledDen.Toward(6)) == 255 && a.sense(RecalledDen.Toward(2)) == 0, "the way home in the dark")
	near(t, "den distance", float64(a.sense(DenDistance)), 4*DenDistanceScale, DenDistanceScale)
}

func TestLandmarksAreNeverConfused(t *testing.T) {
	a := newArena(1)
	for y := range 12 {
		a.grid.set(Point{X: 12, Y: y}, Square{Terrain: LandmarkSite})
	}
	for range 12 {
		a.do(Move)
	}
	expect(t, len(a.Map.Memories) == 12, "a memory each", len(a.Map.Memories))
}

func TestAMissingSourceIsGivenUp(t *testing.T) {
	a := newArena(1)
	a.rules.moveDeviation = 0
	a.put(Water, middle.Step(0))
	for range 4 {
		a.do(Move)
	}
	run(t, a.World, 10, nil)
	expect(t, a.sense(RecalledWater.Toward(4)) > 100, "the way back to water")
	a.grid.set(middle.Step(0), Square{})
	peak := a.Map.Memories[0].Peak
	for range 3 {
		a.do(Move.Toward(4))
	}
	a.perceive(a.World)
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
