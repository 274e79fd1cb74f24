package world

import "savannah/world/internal/fixed"

// Norn is an Organism that may come from Creatures 1. That game had no thirst, dirt or
// surfeit, and only a creature's own chemistry could starve it, so its genes guard
// against none of the world's burdens. The garden spares it those; no other world does.
type Norn interface {
	Organism
	IsNorn() bool
	// SetTended says, before each Act, whether it is in the garden.
	SetTended(bool)
}

func asNorn(mind Mind) Norn {
	if norn, ok := mind.(Norn); ok && norn.IsNorn() {
		return norn
	}
	return nil
}

// tendNorn undoes what the last step cost a norn in the garden. It still feels heat and cold, short of harm.
func (b *body) tendNorn(w *World) {
	if b.norn == nil {
		return
	}
	b.norn.SetTended(w.settings.Life.Tended)
	if w.settings.Life.Tended {
		b.Stores, b.Cleanliness = Stores{firstStores, firstStores, firstStores, firstStores}, One
		b.Temperature = fixed.Clamp(b.Temperature, lowLevel, highLevel)
	}
}
