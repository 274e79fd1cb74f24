package world

import "savannah/world/internal/fixed"

// FoodSource is where a meal came from.
type FoodSource uint8

// The sources of food.
const (
	FromFruit FoodSource = iota
	FromCereal
	FromPrey    // the world's own animals
	FromKills   // creatures that the eater killed
	FromCarrion // any other dead

	// FoodSources is the number of sources.
	FoodSources = int(iota)
)

// Meals is the food that a body has digested in its present world, by FoodSource.
// One unit would fill one store of a grown standard body.
type Meals [FoodSources]Fixed

// mostMeals is far more than a life can digest, and short of overflow.
const mostMeals = 1000 * One

// Gut is the shares of a gut that digest cereal, fruit and meat.
type Gut struct {
	Cereal Fixed `msgpack:"Cereal"`
	Fruit  Fixed `msgpack:"Fruit"`
	Meat   Fixed `msgpack:"Meat"`
}

// The parts of the founder's gut, in the units of a Build.
const founderPlantGut, founderMeatGut = 64, 16

// Gut shares the gut out among its parts. One with no part left is the founder's.
func (b Build) Gut() Gut {
	cereal, fruit := max(0, founderPlantGut+Fixed(b.CerealGut)), max(0, founderPlantGut+Fixed(b.FruitGut))
	meat := max(0, founderMeatGut+Fixed(b.MeatGut))
	whole := cereal + fruit + meat
	if whole == 0 {
		return Build{}.Gut()
	}
	return Gut{cereal.Over(whole), fruit.Over(whole), meat.Over(whole)}
}

// Unlikeness is the share of one gut that would have to change to make it the other.
func (g Gut) Unlikeness(other Gut) Fixed {
	return (fixed.Abs(g.Cereal-other.Cereal) + fixed.Abs(g.Fruit-other.Fruit) + fixed.Abs(g.Meat-other.Meat)) / 2
}

// A food's yield rises faster than its share of the gut, so that a specialist gets more
// from one food than an omnivore does from two. Meat rewards a beginner better than plants do.
const (
	wholeYieldShare     = 0.9 * One // of the gut, at which all of a food is digested
	plantEase, meatEase = 0.25 * One, 0.6 * One
)

func (g Gut) yields() [FoodSources]Fixed {
	yield := func(share, ease Fixed) Fixed {
		fitted := min(One, share.Over(wholeYieldShare))
		return fitted.Times(ease.Toward(One, fitted))
	}
	meat := yield(g.Meat, meatEase)
	return [...]Fixed{FromFruit: yield(g.Fruit, plantEase), FromCereal: yield(g.Cereal, plantEase), FromPrey: meat, FromKills: meat, FromCarrion: meat}
}
