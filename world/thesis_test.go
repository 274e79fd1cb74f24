package world

import (
	"math"
	"testing"

	"savannah/world/internal/rng"
)

// The worked examples of the thesis, chapter 3.

func TestThesisHealthExample(t *testing.T) {
	for last, want := range map[Fixed]Fixed{0.355 * One: 0.3585 * One, 0.5 * One: 0.36 * One} {
		a := newArena(1)
		a.Age, a.Injury, a.Health, a.Action = 6.5*DaySteps-1, 0.13*One, last, Clean
		a.Cleanliness = One - 2*0.21*One
		a.endure(a.World)
		expect(t, a.Health == want, "the lesser of the ceiling and the recovery", a.Health, want)
	}
}

func TestThesisCleaningExample(t *testing.T) {
	a := newArena(1)
	a.Cleanliness = 0.2 * One
	for _, want := range []float64{0.32, 0.422, 0.509, 0.583} {
		a.do(Clean)
		near(t, "cleanliness", a.Cleanliness.Float(), want, 0.001)
	}
	a.Cleanliness, a.Health = 0.751*One, One
	a.do(Rest)
	near(t, "health at cleanliness 0.75", a.Health.Float(), 1-0.125, 0)
}

func TestThesisPerceptionExample(t *testing.T) {
	acuity := standardSight.toward.Times(standardSight.distance[2])
	near(t, "chance of seeing", clarity(0.13*One+0.29*One+0.06*One, acuity, One).Float(), 0.26, 0)
}

func TestThesisShortfalls(t *testing.T) {
	b := NewBody(Male, 0)
	b.Stores, b.Temperature = Stores{0.125 * One, 0.25 * One, 0.125 * One, 0.05 * One}, 0.8*One
	want := burdens{ByStarvation: 0.5 * One, ByThirst: 0.64 * One, ByHeat: 0.04 * One}
	expect(t, b.burdens() == want, "squared decrements", b.burdens())
}

func TestThesisFreezingInCover(t *testing.T) {
	a := newArena(1)
	a.Action = Mate
	mating, frozen := a.visibility(a.World).Float(), 0.0
	a.Action = Freeze
	for range 1000 {
		a.put(Cover, middle)
		frozen += a.visibility(a.World).Float() / 1000
	}
	near(t, "mating in the open against freezing in cover", mating/frozen, 16, 1)
}

func TestThesisBites(t *testing.T) {
	for _, c := range []struct {
		thing  Field
		action Action
		gain   Stores
	}{
		{Fruit, EatFruit, Stores{0.14 * One, 0.19 * One, 0.07 * One}},
		{Cereal, EatCereal, Stores{0.05 * One, 0.11 * One, 0.04 * One}},
		{Water, Drink, Stores{waterStore: 0.06 * One}},
	} {
		a := newArena(1)
		a.put(c.thing, middle)
		square := a.grid.square(middle)
		stores, held := a.Stores, a.holds(square)
		a.do(c.action)
		for i, gain := range c.gain {
			near(t, c.thing.String()+" gain", (a.Stores[i] - stores[i] + a.rules.efforts[c.action].burn[i]).Float(), gain.Float(), 0)
		}
		f := a.rules.menu.growing[square.Terrain]
		near(t, c.thing.String()+" taken", (held - a.holds(square)).Float(), f.bite.Float(), 0.01)
	}
}

func TestThesisBlows(t *testing.T) {
	for _, c := range []struct {
		blow           *blow
		damage, injury float64 // means, from the thesis's chances and ranges
	}{
		{&groundBlow, 0.65*0.15 + 0.35*0.65, 0.25 * 0.25},
		{&hazardBlow, 0.4*0.3 + 0.1*0.8, 0.3*0.25 + 0.05*0.75 + 0.15},
		{&bystanderBlow, 0.2, 0.2},
		{&mateBlow, 0.125, 0.05 * 0.1},
	} {
		damage, injury := meanBlow(c.blow)
		near(t, c.blow.cause.String()+" damage", damage, c.damage, 0.01)
		near(t, c.blow.cause.String()+" injury", injury, c.injury, 0.01)
	}
	air, _ := meanBlow(&airBlow)
	ground, _ := meanBlow(&groundBlow)
	expect(t, air > ground, "air predators do more damage", air, ground)
}

func meanBlow(blow *blow) (damage, injury float64) {
	const trials = 20_000
	a := newArena(1)
	for range trials {
		a.Health, a.Injury, a.death = One, 0, Alive
		a.strike(a.World, blow)
		damage, injury = damage+(One-a.Health).Float()/trials, injury+a.Injury.Float()/trials
	}
	return damage, injury
}

func TestGaussian(t *testing.T) {
	for i, x := range rng.Gaussian {
		near(t, "quantile", x.Float(), math.Sqrt2*math.Erfinv((float64(i)+0.5)/128-1), 0.01)
	}
}
