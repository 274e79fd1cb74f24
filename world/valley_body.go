package world

import "savannah/world/internal/fixed"

// valley is Ho's habitat. Its figures are in valley.go.
type valley struct{}

// In the valley a body's three stores of food are one, glucose, and its water
// is the paper's moisture.
const glucoseStore = carbohydrateStore

func (valley) nature(s *Settings) nature {
	return nature{
		foods:    valleyFoods(fixed.From(s.Valley.AppleRate)),
		portable: markStone,
		pooled:   [...]uint8{glucoseStore, glucoseStore, glucoseStore, waterStore}, fullest: highLevel,
		burn: fixed.From(s.Valley.Burn), tiring: One, denRest: caveRest,
		warming: acclimatises, feltRange: fixed.Range(-100*One, 100*One),
	}
}

func (valley) vision(w *World, reach int) vision { return newFan(&w.grid, min(2*reach, RayReach)) }

// addSenses adds the valley's own senses, and gives the savannah's their
// nearest meaning, so that a mind made for one world can live in the other.
func (valley) addSenses(w *World, b *body) {
	s := &b.Senses
	s.Levels[Fatigue], s.Levels[Nightfall] = b.Fatigue.Level(), b.Fatigue.Over(One-lowLevel).Level()
	s.Levels[Winter] = uint8(fixed.Pick(w.sky.season == winter, 255, 0))
	thing, use := Stone, Toy
	if b.Laden {
		s.Levels[Laden], thing, use = 255, Cactus, Water
	}
	for place := range Direction(fieldWidth) {
		s.Levels[use.Toward(place)] = max(s.Levels[use.Toward(place)], s.Levels[thing.Toward(place)])
	}
}

// burden is the worst of the body's levels alone, so that it dies, as in the
// paper, just when one reaches its bound.
func (valley) burden(b *body) (Fixed, Cause) {
	load := b.burdens()
	load[ByStarvation], load[ByDirt] = shortfall(b.Stores[glucoseStore]), 0
	cause := load.heaviest()
	if exhaustion := shortfall(One - b.Fatigue); exhaustion > load[cause] {
		return exhaustion, ByExhaustion
	}
	return load[cause], cause
}

func (valley) rateNeeds(b *body) {
	b.Wellbeing.add(3*(One-b.Fatigue), 4*b.Stores[waterStore], 4*b.Stores[glucoseStore], b.mildness())
}
