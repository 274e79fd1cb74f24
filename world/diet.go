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
const founderPlantGut, founderMeatGut = 48, 12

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
// from one food than an omnivore does from two.
const (
	beginnersYield = 0.4 * One // for each share of the gut, when that is small
	// A longer gut gets more from plants, and most from coarse ones. A body of endless size would gain these shares.
	cerealByBulk, fruitByBulk = 0.8 * One, 0.5 * One
	// fangLoss is the share of a plant that is left unchewed for each time that teeth outgrow the founder's.
	fangLoss = 0.14 * One
)

// yields also makes a gut for meat a poor one for plants, or half-hearted hunters would live on after their prey.
func (g Gut) yields(bulk, teeth Fixed) [FoodSources]Fixed {
	yield := func(share Fixed) Fixed { return share.Times(Fixed(beginnersYield).Toward(One, share)) }
	meat, chewed := yield(g.Meat), (One - max(0, teeth-One).Times(fangLoss)).Times(One-g.Meat.Times(g.Meat))
	plant := func(share, byBulk Fixed) Fixed {
		return yield(share).Times(chewed).Times(One + byBulk - byBulk.Over(bulk))
	}
	return [...]Fixed{
		FromFruit: plant(g.Fruit, fruitByBulk), FromCereal: plant(g.Cereal, cerealByBulk),
		FromPrey: meat, FromKills: meat, FromCarrion: meat,
	}
}
