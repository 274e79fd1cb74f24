package world

import "savannah/world/internal/fixed"

// maintain pays from the stores for repair and for the upkeep of a brain.
func (b *body) maintain(r *rules) {
	if b.Physiology.Senescent {
		b.Wear = min(One, b.Wear+wearAt(b.wornAge())-wearAt(b.wornAge()-1))
		b.payUpkeep(0)
	} else {
		b.payUpkeep(wearAt(b.wornAge()).Times(r.repairCost))
	}
}

func (b *body) payUpkeep(repair Fixed) {
	extra := Fixed(b.Physiology.Upkeep)*(One/1000) + repair
	for i, mean := range meanBurn[:waterStore] {
		b.Stores[i] = max(0, b.Stores[i]-mean.Times(extra))
	}
}

// growthDue is the size that a body would gain in this step, if it can pay.
func (b *body) growthDue(r *rules) Fixed {
	pace := r.growth.Times(fixed.FromLevel(b.Physiology.Growth))
	if b.organism != nil && (b.Physiology.Fertile || b.Pregnancy.ID != 0) {
		pace = pace.Times(fertileGrowth)
	}
	return min(One-b.Size, pace)
}

func (standardBodies) develop(r *rules, b *body) {
	b.maintain(r)
	if gain := b.growthDue(r); gain > 0 && b.pay(gain.Times(r.growthCost)) {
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
	left, level := b.Stores, cost.Over(b.mass())
	for i, mean := range meanBurn {
		if left[i] -= level.Times(mean.Over(meanBurn[1])); left[i] < lowLevel {
			return false
		}
	}
	b.Stores = left
	return true
}
