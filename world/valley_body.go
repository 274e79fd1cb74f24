package world

// In the valley a body's three stores of food are one, glucose, and its water
// is the paper's moisture.
const glucoseStore = 1

const south Direction = 4

// swept reports whether the waterfall has the body, whatever it chooses.
func (w *World) swept(b *body) bool { return w.Landform(b.At) == Waterfall && !b.Held }

// toil is metabolise for the valley.
func (w *World) toil(b *body) {
	effort, at := &w.rules.efforts[b.Action], w.grid.cell(b.At)
	burn := effort.burn[glucoseStore].times(w.valley.burn)
	terrain, tiring := w.grid.squares[at].Terrain, burn
	switch landform := w.valley.landforms[at]; {
	case terrain == DenSite && (b.Action == Sleep || b.Action == Rest):
		tiring = -caveRest
	case b.At != b.From && (landform == Mountain || landform == Summit):
		tiring *= climbing
	}
	b.Fatigue = clamp(b.Fatigue+tiring, 0, One)
	b.nourish(-burn, -effort.burn[waterStore].times(w.valley.burn))
	surroundings := One/2 + (w.climate(at) - One/2).times(One-terrains[terrain].insulation)
	b.Temperature = clamp(b.Temperature.toward(surroundings+effort.heat, acclimatises), 0, One)
}

// nourish changes glucose and moisture, which a body takes no more of once full.
func (b *body) nourish(glucose, moisture Fixed) {
	glucose = clamp(b.Stores[glucoseStore]+glucose, 0, highLevel)
	b.Stores = Stores{glucose, glucose, glucose, clamp(b.Stores[waterStore]+moisture, 0, highLevel)}
}

// forage is contest for the valley's own food, drink and stones.
func (w *World) forage(b *body) bool {
	s, apple := w.grid.square(b.At), w.valley.appleRate
	switch {
	case b.Action == EatFruit && s.Terrain == FruitTree:
		return w.sup(b, s, apple, apple)
	case b.Action == EatCereal && s.Terrain == CerealPatch:
		return w.sup(b, s, One, 0)
	case b.Action == Drink && s.Terrain == WaterSource:
		return w.sup(b, s, 0, One)
	case b.Action == Drink && s.Terrain == CactusPlant && b.Laden:
		if b.Random.chance(stoneSlips) {
			w.layStone(b)
		}
		return w.sup(b, s, 0, One)
	case b.Action == Play && b.Laden:
		w.layStone(b)
		return true
	case b.Action == Play && w.liftStone(b):
		return true
	}
	return w.contest(b)
}

// sup takes a mouthful, which holds these shares of the most glucose and moisture that one can.
func (w *World) sup(b *body, s *Square, glucose, moisture Fixed) bool {
	got := w.take(s, b.Size.times(helping)).over(b.Size.times(helping))
	b.Map.consumed(b.Age, w.holds(s) < poorestHelping)
	glucose, moisture = glucose.times(got), moisture.times(got)
	b.feel(Ate, glucose.level())
	b.feel(Drank, moisture.level())
	b.nourish(glucose.times(mouthful).times(share(b.Physiology.Digestion)), moisture.times(mouthful))
	return got > 0
}

func (w *World) liftStone(b *body) bool {
	slot := w.itemRoster.lowest(w.grid.cell(b.At), markStone)
	if slot < 0 {
		return false
	}
	w.dropItem(slot)
	b.Laden = true
	b.feel(Played, 255)
	return true
}

func (w *World) layStone(b *body) {
	b.Laden = false
	w.addItem(Item{ID: w.newID(), Kind: Stone, At: b.At})
}

// strain is heal for the valley. Health follows the worst of the body's levels
// alone, so that it dies, as in the paper, just when one reaches its bound.
func (b *body) strain(recovery Fixed) {
	load := b.burdens()
	load[ByStarvation], load[ByDirt] = shortfall(b.Stores[glucoseStore]), 0
	cause := load.heaviest()
	worst := load[cause]
	if exhaustion := shortfall(One - b.Fatigue); exhaustion > worst {
		cause, worst = ByExhaustion, exhaustion
	}
	change := min(One-worst-b.Health, recovery)
	if change >= 0 {
		cause = ByRecovery
	}
	b.changeHealth(change, cause)
}
