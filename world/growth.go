package world

import "savannah/world/internal/fixed"

// develop keeps the accounts of a step in a shared savannah: growth, pregnancy,
// repair and the upkeep of a brain are all paid for from the stores.
func (b *body) develop(r *rules) {
	extra := Fixed(b.Physiology.Upkeep) * (One / 1000)
	if b.Physiology.Senescent {
		b.Wear = min(One, b.Wear+wearAt(b.Age)-wearAt(b.Age-1))
	} else {
		extra += wearAt(b.Age).Times(r.repairCost)
	}
	for i, mean := range meanBurn[:waterStore] {
		b.Stores[i] = max(0, b.Stores[i]-mean.Times(extra))
	}
	pace := r.growth.Times(fixed.FromLevel(b.Physiology.Growth))
	if b.organism != nil && (b.Physiology.Fertile || b.Pregnancy.ID != 0) {
		pace = pace.Times(fertileGrowth)
	}
	if gain := min(One-b.Size, pace); gain > 0 && b.pay(gain.Times(r.growthCost)) {
		b.Size += gain
	}
	if egg := &b.Pregnancy; egg.ID != 0 {
		if gain := min(b.Size-egg.Provision, r.provisioning); gain > 0 && b.pay(gain.Times(r.eggCost)) {
			egg.Provision += gain
		}
	}
}

// pay pays a cost from every store in proportion to its daily use, unless
// that would leave the body short. The same cost takes more of a small body.
func (b *body) pay(cost Fixed) bool {
	left, level := b.Stores, cost.Over(b.Size)
	for i, mean := range meanBurn {
		if left[i] -= level.Times(mean.Over(meanBurn[1])); left[i] < lowLevel {
			return false
		}
	}
	b.Stores = left
	return true
}
