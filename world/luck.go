package world

// Luck is how much better than the odds the dice fell in a lone life. Each part
// averages zero for every mind, so taking a multiple of it from a score removes
// noise and favours nobody.
type Luck struct {
	Courtship Fixed // in matings: the mates courted that were receptive, less half of all
	Danger    Fixed // in lives: the harm that the odds promised, less the harm done
}

// tempt notes a roll that brings a blow nearer, and returns how it fell.
func (w *World) tempt(b *Body, blow *blow, chance Fixed, happened bool) bool {
	if w.luck != nil {
		threat := blow.deadliness(w.rules.damage, b.Health) + blow.meanInjury(w.rules.damage)
		w.luck.spare(b, (chance - whether(happened)).times(threat))
	}
	return happened
}

// suffer notes how hard a blow fell, before it is dealt.
func (w *World) suffer(b *body, blow *blow, force, damage, injury Fixed) {
	if w.luck != nil && b.death == Alive {
		w.luck.spare(&b.Body, blow.deadliness(force, b.Health)-whether(damage >= b.Health)+blow.meanInjury(force)-injury)
	}
}

// woo notes a passing mate's answer, unless it is the one that has just been given.
func (w *World) woo(b *body, mate *animal) {
	if w.luck != nil && b.Courting != mate.ID {
		w.luck.Courtship += whether(mate.Eager) - receptiveShare
	}
}

// spare weighs harm escaped by how much of a life was still at stake.
func (l *Luck) spare(b *Body, harm Fixed) {
	l.Danger += harm.times(Fixed(max(0, LifeSteps-b.Age)) * (One / LifeSteps)).times(One - b.Injury)
}

func whether(happened bool) Fixed { return pick[Fixed](happened, One, 0) }

// deadliness is the chance that a blow of some force takes all of some health.
func (b *blow) deadliness(force, health Fixed) (chance Fixed) {
	for _, o := range b.damage {
		if low, high := o.amount.low.times(force), o.amount.high.times(force); health < high {
			chance += o.chance.times((high - max(low, health)).over(high - low))
		}
	}
	return chance
}

// meanInjury is what a blow of some force leaves, on average.
func (b *blow) meanInjury(force Fixed) (mean Fixed) {
	for _, o := range b.injury {
		mean += o.chance.times(o.amount.at(One / 2))
	}
	return mean.times(force)
}
