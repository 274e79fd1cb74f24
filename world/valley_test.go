package world

import (
	"reflect"
	"testing"

	"savannah/internal/parallel"
)

// Squares of the valley's chart.
var (
	inOasis, inDesert, onMountain = Point{X: 4, Y: 12}, Point{X: 25, Y: 20}, Point{X: 17, Y: 12}
	inRiver, aboveFall, inLake    = Point{X: 10, Y: 7}, Point{X: 11, Y: 15}, Point{X: 11, Y: 18}
)

const north, east, west Direction = 0, 2, 6

// newValleyArena is a valley with its water and nothing else, and a body on one square.
func newValleyArena(at Point, changes ...func(*Settings)) arena {
	a := newArena(1, append(changes, inValley)...)
	for p := range a.grid.Points {
		if a.Landform(p) >= River {
			a.grid.set(p, valley{}.square(a.World, WaterSource))
		}
	}
	a.Remove(a.ID)
	return join(a.World, at, Male)
}

// untilWinter keeps the body well until the season turns.
func (a arena) untilWinter() {
	for !a.Winter() {
		a.fill()
		a.Fatigue, a.Temperature = 0, One/2
		a.do(Rest)
	}
}

func TestValleyHoldsWhatThePaperLists(t *testing.T) {
	w := must(New(must(Named("valley")), 3))
	type site struct {
		Terrain
		Landform
	}
	found := map[site]int{}
	for p := range w.grid.Points {
		found[site{w.grid.square(p).Terrain, w.Landform(p)}]++
	}
	for place, want := range map[site]int{
		{FruitTree, Oasis}: 3, {CerealPatch, Summit}: mushrooms, {CactusPlant, Desert}: cactuses,
		{DenSite, Oasis}: 1, {DenSite, Desert}: 1, {WaterSource, Waterfall}: 4, {Grass, River}: 0, {Grass, Lake}: 0,
	} {
		expect(t, found[place] == want, "the right number of each thing on its ground", place, found[place], want)
	}
	expect(t, len(w.items) == stones && len(w.animals) == 0, "stones, and no animals")
}

func TestWinterFreezesTheRiverAndStripsTheTrees(t *testing.T) {
	a := newValleyArena(inRiver)
	a.grid.set(inOasis, valley{}.square(a.World, FruitTree))
	a.do(Move.Toward(north))
	expect(t, a.At == inRiver && a.sense(Bumped) > 0 && a.sense(Edge.Toward(north)) == Adjacent, "no swimming north in summer")
	a.do(Drink)
	expect(t, a.sense(Drank) == 255, "a summer river can be drunk")
	a.untilWinter()
	expect(t, a.now == 2*DaySteps && a.sense(Winter) == 255, "winter follows a summer of two days")
	a.do(Drink)
	expect(t, a.sense(Drank) == 0 && a.sense(Water.Here()) == 0, "ice cannot be drunk")
	a.do(Move.Toward(north))
	expect(t, a.At == inRiver.Step(north), "ice can be walked on")
	expect(t, a.grid.square(inOasis).Terrain == BareTree && a.grid.square(inLake).Terrain == WaterSource, "no apples, but an open lake")
	a.Remove(a.ID)
	for a.Winter() {
		a.Step()
	}
	expect(t, a.grid.square(inRiver).Terrain == WaterSource && a.holds(a.grid.square(inOasis)) == One, "summer brings both back")
}

func TestTheWaterfallRunsOneWay(t *testing.T) {
	a := newValleyArena(aboveFall)
	a.do(Move.Toward(south))
	for range 4 {
		a.do(Move.Toward(north))
	}
	expect(t, a.At == inLake, "swept into the lake, with no way back", a.At)
}

func TestMouthfuls(t *testing.T) {
	for _, c := range []struct {
		terrain           Terrain
		action            Action
		glucose, moisture float64
	}{{WaterSource, Drink, 0, 1}, {CerealPatch, EatCereal, 1, 0}, {FruitTree, EatFruit, 0.25, 0.25}, {CactusPlant, Drink, 0, 0}} {
		quarter := func(s *Settings) { s.Valley.AppleRate = 0.25 }
		fed, unfed := newValleyArena(inOasis, quarter), newValleyArena(inOasis, quarter)
		fed.grid.set(inOasis, valley{}.square(fed.World, c.terrain))
		fed.do(c.action)
		unfed.do(c.action)
		gain := func(store int) float64 { return (fed.Stores[store] - unfed.Stores[store]).Over(mouthful).Float() }
		near(t, "glucose from "+c.terrain.String(), gain(glucoseStore), c.glucose, 0.001)
		near(t, "moisture from "+c.terrain.String(), gain(waterStore), c.moisture, 0.001)
	}
}

func TestACactusNeedsAStone(t *testing.T) {
	a := newValleyArena(inDesert)
	cactus := inDesert.Step(east)
	a.put(Stone, inDesert)
	a.put(Cactus, cactus)
	a.Heading = east
	expect(t, a.sense(Cactus.Toward(east)) > 0 && a.sense(Water.Toward(east)) == 0 && a.sense(Toy.Here()) == 255, "a cactus is no water yet")
	a.do(Play)
	expect(t, a.sense(Laden) == 255 && len(a.items) == 0 && a.sense(Water.Toward(east)) > 0, "with the stone it is")
	a.do(Move.Toward(east))
	for range 60 {
		if a.Laden {
			a.do(Drink)
			expect(t, a.sense(Drank) > 0, "a crushed cactus gives moisture")
		}
	}
	expect(t, !a.Laden && len(a.items) == 1 && a.items[0].At == cactus, "in the end the stone is left by the cactus")
}

func TestEnergyAndHeatDependOnTheGround(t *testing.T) {
	after := func(at Point) arena {
		a := newValleyArena(at)
		for range 50 {
			a.do(Move.Toward(east))
			a.do(Move.Toward(west))
		}
		return a
	}
	oasis, desert, mountain := after(inOasis), after(inDesert), after(onMountain)
	near(t, "the cost of climbing", mountain.Fatigue.Over(oasis.Fatigue).Float(), climbing, 0.001)
	expect(t, desert.Temperature > One/2 && One/2 > oasis.Temperature && oasis.Temperature > mountain.Temperature, "hot, cool and cooler")
	expect(t, desert.sense(Warmth.Here()) > 0 && desert.sense(Shade.Here()) == 0 && oasis.sense(Shade.Here()) > 0, "and it can tell")
	before := oasis.Fatigue
	oasis.put(Den, inOasis)
	oasis.do(Sleep)
	expect(t, oasis.Fatigue == before-caveRest, "a cave restores energy")
}

func TestABodyDiesJustWhenALevelReachesItsBound(t *testing.T) {
	for cause, c := range map[Cause]struct {
		at    Point
		level func(*Body) Fixed
		keep  func(*Body)
	}{
		ByThirst:     {inOasis, func(b *Body) Fixed { return b.Stores[waterStore] }, func(*Body) {}},
		ByStarvation: {inOasis, func(b *Body) Fixed { return b.Stores[glucoseStore] }, func(b *Body) { b.Stores[waterStore], b.Temperature = One/2, One/2 }},
		ByExhaustion: {inOasis, func(b *Body) Fixed { return One - b.Fatigue }, func(b *Body) { b.Stores, b.Temperature = NewBody(Male, 0).Stores, One/2 }},
		ByHeat:       {inDesert, func(b *Body) Fixed { return One - b.Temperature }, func(*Body) {}},
	} {
		a := newValleyArena(c.at, func(s *Settings) { s.Valley.SeasonSteps = LifeSteps })
		life := lifeOf(a, Freeze, func() { c.keep(&a.body.Body) })
		expect(t, life.Cause == cause && c.level(&a.body.Body) == 0, "death at the bound", cause, life)
	}
}

func TestTheFanSeesAheadUntilABoulder(t *testing.T) {
	a := newValleyArena(inDesert)
	a.Heading = north
	a.put(Fruit, inDesert.Plus(Point{X: 0, Y: -5}))
	a.put(Cereal, inDesert.Plus(Point{X: -2, Y: 0}))
	expect(t, a.sense(Fruit.Toward(north)) > 0 && a.sense(Cereal.Toward(west)) == 0, "it sees ahead and not beside")
	a.do(LookAround)
	expect(t, a.sense(Cereal.Toward(west)) > 0, "unless it looks around")
	a.do(Rest)
	a.grid.set(inDesert.Plus(Point{X: 0, Y: -3}), Square{Terrain: Boulder})
	expect(t, a.sense(Fruit.Toward(north)) == 0 && a.sense(Ray+3) == rayNearness[2] && a.sense(Ray) == 0, "a boulder stops the middle ray")
	a.do(MoveFast.Toward(north))
	a.do(Move.Toward(north))
	expect(t, a.At == inDesert.Plus(Point{X: 0, Y: -2}) && a.Health == One, "and a body, unharmed")
}

func TestComfortAndVariance(t *testing.T) {
	var w Wellbeing
	w.add(3*One, 3*One, 0, 0)
	w.add(3*One, 3*One, 3*One, 3*One)
	near(t, "comfort", w.comfort().Float(), 0.75, 1e-5)
	near(t, "variance", w.variance().Float(), 0.125, 1e-5)
	for _, name := range []string{"standard", "valley"} {
		life := must(Live(must(Named(name)), 1, &puppet{Rest, unhindered}))
		expect(t, life.Comfort > 0.3*One && life.Comfort < 0.8*One && life.Variance > 0, "a body that runs down is half comfortable", name, life)
	}
}

func TestASharedValleyResumesExactlyOnAnyWorkers(t *testing.T) {
	settings := must(Named("valley")).Shared(60)
	settings.Valley.SeasonSteps = 40
	w := must(New(settings, 5))
	for i := range 60 {
		must(w.Add(NewBody(Sex(i%2), 0), forager{}))
	}
	for range 60 {
		w.Step()
	}
	twin := must(Restore(w.State(), func(ID) Mind { return forager{} }))
	pool := parallel.NewPool(3)
	defer pool.Close()
	twin.UseWorkers(pool)
	for range 100 {
		w.Step()
		twin.Step()
	}
	expect(t, reflect.DeepEqual(w.State(), twin.State()), "the same state")
}

func TestEverySizeOfValleyCanBeLivedIn(t *testing.T) {
	for size := MinSize; size < 4*ValleySize; size += 5 {
		settings := must(Named("valley"))
		settings.Size = size
		expect(t, must(Live(settings, 1, forager{})).Steps > 100, "a life", size)
	}
}

func TestMazePlansAreChecked(t *testing.T) {
	open := "........."
	for name, first := range map[string]string{"ragged": "S.C", "no cave": "S........", "two starts": "S.S.....C"} {
		_, err := Maze([]string{first, open, open, open, open, open, open, open, open}, 1, forager{})
		expect(t, err != nil, "an error", name)
	}
}

func BenchmarkValleyLife(b *testing.B) {
	settings, steps := must(Named("valley")), 0
	for seed := uint64(0); b.Loop(); seed++ {
		steps += must(Live(settings, seed, forager{})).Steps
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}
