package world

import (
	"testing"

	"savannah/world/internal/space"
)

// These follow the thesis's low-level checks (section 4.1) on fixed features.

func (w *World) each(t Terrain, visit func(Point, *Square)) {
	for p := range w.grid.Points {
		if w.grid.square(p).Terrain == t {
			visit(p, w.grid.square(p))
		}
	}
}

func (w *World) count(t Terrain) (n int) {
	w.each(t, func(Point, *Square) { n++ })
	return n
}

func TestFirstFeatures(t *testing.T) {
	const worlds = 300
	var count, toxic, byWater, worth [terrainCount]float64
	clustered := 0.0
	for seed := range uint64(worlds) {
		w := must(New(Standard(), seed))
		expect(t, w.count(FruitTree) >= 50 && w.count(FruitTree) <= 80, "50 to 80 fruit trees", w.count(FruitTree))
		for terrain := WaterSource; terrain < Outside; terrain++ {
			w.each(terrain, func(p Point, s *Square) {
				count[terrain]++
				worth[terrain] += s.Worth.Float()
				if _, found := w.grid.nearest(p, WaterSource, 2); found {
					byWater[terrain]++
				}
				if s.Toxin != 0 {
					toxic[terrain]++
					expect(t, s.Toxin <= w.rules.menu.growing[terrain].toxin.Level(), "a toxin in range")
				}
				if f := w.rules.menu.growing[terrain]; f != nil {
					expect(t, s.Worth >= f.worth.Low && s.Worth <= f.worth.High, "a worth in range")
				}
				expect(t, terrain != DenSite || p.Moves(middle) <= denOffset, "a den near the centre")
				for q := range space.Ring(p, 1) {
					if terrain == CoverPatch && w.grid.square(q).Terrain == CoverPatch {
						clustered++
						break
					}
				}
			})
		}
	}
	for terrain, want := range map[Terrain]float64{WaterSource: 30, FruitTree: 65, CerealPatch: 60, HazardSite: 13, DenSite: 1} {
		near(t, terrain.String()+" count", count[terrain]/worlds, want, want*0.04)
	}
	for terrain, want := range map[Terrain]float64{WaterSource: 0.05, FruitTree: 0.1, CerealPatch: 0.05} {
		near(t, terrain.String()+" toxic share", toxic[terrain]/count[terrain], want, 0.01)
	}
	near(t, "mean water", worth[WaterSource]/count[WaterSource], 0.7, 0.02)
	byChance := byWater[CerealPatch] / count[CerealPatch]
	near(t, "fruit by water", byWater[FruitTree]/count[FruitTree], 0.7+0.3*byChance, 0.03)
	expect(t, byWater[CoverPatch]/count[CoverPatch] > byChance+0.03, "cover likelier by water")
	expect(t, clustered/count[CoverPatch] > 0.9, "cover in clusters", clustered/count[CoverPatch])
}

func TestFruitRipensAndDecays(t *testing.T) {
	a := newArena(1)
	a.put(Fruit, middle)
	holds := func(later Time) Fixed {
		a.now = twilightSteps + later
		a.readSky()
		return a.holds(a.grid.square(middle))
	}
	ripe, turning, lean := holds(0), holds(fruitCycle/4), holds(fruitCycle/2)
	expect(t, ripe > turning && turning > lean && holds(fruitCycle) == ripe, "a cycle", ripe, turning, lean)
}

func TestSourcesRegrow(t *testing.T) {
	for thing, perStep := range map[Field]float64{Fruit: 0.3 / DaySteps, Cereal: 0.2 / DaySteps, Water: 0.03 / 10} {
		a := newArena(1)
		a.put(thing, middle)
		square := a.grid.square(middle)
		full := a.holds(square)
		expect(t, a.take(square, One) == full && a.holds(square) == 0, "a source can be emptied")
		a.now += 100
		near(t, thing.String()+" after 100 steps", a.holds(square).Float(), 100*perStep, perStep)
		a.now += LifeSteps
		expect(t, a.holds(square) == full, "regrowth stops at the usual value")
	}
}

func TestRainFeedsWaterAndCereal(t *testing.T) {
	for thing, follows := range map[Field]bool{Water: true, Cereal: true, Fruit: false} {
		a := newArena(1)
		a.put(thing, middle)
		after := func(wetness Fixed) Fixed {
			a.weather.Wetness = wetness
			a.readSky()
			return a.holds(a.grid.square(middle))
		}
		expect(t, after(0) < after(One/2) == follows, "only water and cereal follow rain", thing)
	}
}

func TestFruitTreesComeAndGo(t *testing.T) {
	w := must(New(Standard(), 1))
	before, gone := w.State().Squares, 0
	count := w.count(FruitTree)
	run(t, w, 20*DaySteps, nil)
	for i, s := range w.State().Squares {
		if before[i].Terrain == FruitTree && s.Terrain != FruitTree {
			gone++
		}
	}
	expect(t, gone > 0 && gone < count/3 && w.count(FruitTree) == count, "a few die and as many appear", gone)
}

func TestDay(t *testing.T) {
	var steps [Night + 1]int
	for now := range Time(DaySteps) {
		steps[now.Part()]++
		expect(t, now == 0 || now.Part() >= (now-1).Part(), "parts in order", now)
	}
	near(t, "night's share", float64(steps[Night])/DaySteps, 1.0/3, 0.001)
	expect(t, Time(0).Part() == Sunrise && steps[Midday] > 0, "six parts from sunrise", steps)
}

func TestCrowdedSettingsStillLayOut(t *testing.T) {
	s := Standard()
	s.Size, s.Resources.Fruit, s.Resources.Cover = MinSize, MaxMultiple, MaxMultiple
	w := must(New(s, 1))
	expect(t, w.count(DenSite) == 1 && w.count(FruitTree) > 30, "the den survives a full map")
}

func TestTheNearestDenIsFoundHoweverFar(t *testing.T) {
	s := Standard().Shared(1)
	s.Size, s.DenSpacing = 100, 50
	g := &must(New(s, 1)).grid
	for p := range g.Points {
		if want, _ := g.nearest(p, DenSite, g.Size); g.nearestDen(p) != want {
			t.Fatalf("from %v it is %v, not %v", p, want, g.nearestDen(p))
		}
	}
}
