package world

import "savannah/world/internal/fixed"

// Luck is how much better than the odds the dice fell in a lone life. Each part
// averages zero for every mind, so taking a multiple of it from a score removes
// noise and favours nobody. A nil Luck records nothing.
type Luck struct {
	Courtship Fixed // in matings: the mates courted that were receptive, less half of all
	Danger    Fixed // in lives: the harm that the odds promised, less the harm done
}

// recordRisk notes a roll that brings a blow nearer, and returns how it fell.
func (l *Luck) recordRisk(b *Body, blow *blow, force, chance Fixed, happened bool) bool {
	if l != nil {
		threat := blow.deadliness(force, b.Health) + blow.meanInjury(force)
		l.addDanger(b, (chance - oneIf(happened)).Times(threat))
	}
	return happened
}

// recordBlow notes how hard a blow fell, before it is dealt.
func (l *Luck) recordBlow(b *body, blow *blow, force, damage, injury Fixed) {
	if l != nil && b.death == Alive {
		l.addDanger(&b.Body, blow.deadliness(force, b.Health)-oneIf(damage >= b.Health)+blow.meanInjury(force)-injury)
	}
}

// recordCourtship notes a passing mate's answer, unless it is the one that has just been given.
func (l *Luck) recordCourtship(b *body, mate *animal) {
	if l != nil && b.Courting != mate.ID {
		l.Courtship += oneIf(mate.Eager) - receptiveShare
	}
}

// addDanger weighs harm escaped by how much of a life was still at stake.
func (l *Luck) addDanger(b *Body, harm Fixed) {
	l.Danger += harm.Times(Fixed(max(0, LifeSteps-b.Age)) * (One / LifeSteps)).Times(One - b.Injury)
}

func oneIf(happened bool) Fixed { return fixed.Pick[Fixed](happened, One, 0) }

// deadliness is the chance that a blow of some force takes all of some health.
func (b *blow) deadliness(force, health Fixed) (chance Fixed) {
	for _, o := range b.damage {
		if low, high := o.amount.Low.Times(force), o.amount.High.Times(force); health < high {
			chance += o.chance.Times((high - max(low, health)).Over(high - low))
		}
	}
	return chance
}

// meanInjury is what a blow of some force leaves, on average.
func (b *blow) meanInjury(force Fixed) (mean Fixed) {
	for _, o := range b.injury {
		mean += o.chance.Times(o.amount.At(One / 2))
	}
	return mean.Times(force)
}
