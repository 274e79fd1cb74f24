package world

// mating is a way of finding a partner and of what comes of it. One is chosen
// when a world is built.
type mating interface {
	// receptive reports whether other bodies can court this one.
	receptive(w *World, b *body) bool
	// near reports whether there is any partner for a body to approach.
	near(w *World, b *body) bool
	// ask puts a body's courtship to a partner, and returns the one that answers, or 0.
	ask(w *World, b *body) ID
	// waiting reports whether the partner that answered is still at hand. It is called in parallel.
	waiting(w *World, b *body) bool
	// join does the waiting partner's part of a mating, and reports whether it took place.
	join(w *World, b *body) bool
}

// courted reports whether Mate would succeed.
func (b *body) courted(w *World) bool {
	return b.Courting != 0 && b.Age <= b.CourtshipEnds && w.mating.waiting(w, b)
}

func (b *body) court(w *World) bool {
	partner := w.mating.ask(w, b)
	if partner != 0 {
		b.engage(partner)
	}
	return partner != 0
}

// mate mates with a courted partner, and provokes any other.
func (b *body) mate(w *World) bool {
	switch {
	case *b.felt(Mated) != 0:
		return true // both chose to, and the partner's lot came first
	case !b.courted(w):
		if w.mating.near(w, b) {
			b.attackBy(w, &mateBlow)
		}
		return false
	case !w.mating.join(w, b):
		return false
	}
	b.mated()
	return true
}

func (b *body) engage(partner ID) { b.Courting, b.CourtshipEnds = partner, b.Age+courtshipHold }

func (b *body) mated() {
	b.Matings++
	b.Courting = 0
	b.feel(Mated, 255)
}
