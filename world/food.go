package world

import (
	"savannah/world/internal/fixed"
	"savannah/world/internal/space"
)

// food is one thing that a body can eat or drink: a row of a habitat's table.
type food struct {
	action Action
	source FoodSource // unless it is only water
	// It is one of these three.
	growsOn Terrain     // a square that holds some, and grows more
	item    space.Marks // lying loose
	animal  space.Marks // to be caught

	needsStone bool // to crush it
	torn       bool // so that longer teeth take more of it in a bite

	bite          Fixed  // the most that a full-grown body takes in a step
	solid, liquid Fixed  // shares of a helping that are food and water
	yield         Stores // from each unit of food
	helping       *helping

	// Of the squares that it grows on.
	worth    fixed.Span // what one holds, if it is planted at random
	regrowth Fixed      // in a step
	toxic    Fixed      // share of them
	toxin    Fixed      // the most that one costs
}

// helping is how a body measures what it swallows.
type helping struct {
	unit, gain Fixed // this much of a source gives a full-grown body this much

	fullMeal, fullDrink Fixed // the units that are sensed as 255
	richMeal            Fixed // the digested units that are sensed as 255, if not fullMeal
	faintest            uint8 // the least that any food is sensed as
	surfeit             Fixed // health lost by swallowing too much
	stopsFull           bool  // a body takes no more than it has room for
}

// loose is the same food, picked and lying on the ground.
func (f food) loose(item space.Marks) food {
	f.growsOn, f.item = Grass, item
	return f
}

// hard is the same food in another plant, which must be crushed with a stone.
func (f food) hard(on Terrain) food {
	f.growsOn, f.needsStone = on, true
	return f
}

// menu is a habitat's foods, arranged for a step to look up.
type menu struct {
	byAction [ActionCount][]*food
	growing  [terrainCount]*food
	regrowth [terrainCount]Fixed // in a step
}

func newMenu(foods []food, regrowth ...Fixed) (m menu) {
	for i := range foods {
		f := &foods[i]
		m.byAction[f.action] = append(m.byAction[f.action], f)
		if f.growsOn != Grass {
			m.growing[f.growsOn], m.regrowth[f.growsOn] = f, f.regrowth
			for _, multiple := range regrowth {
				m.regrowth[f.growsOn] = m.regrowth[f.growsOn].Times(multiple)
			}
		}
	}
	return m
}

// picked is the loose food that the hand gets from a terrain, or nil.
func (m *menu) picked(t Terrain) *food {
	if plant := m.growing[t]; plant != nil {
		for _, f := range m.byAction[plant.action] {
			if f.item != 0 {
				return f
			}
		}
	}
	return nil
}
