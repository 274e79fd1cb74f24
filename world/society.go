package world

// society is who lives in a world: one body that meets passing animals, or a
// population among animals that stay. One is chosen when a world is built.
type society interface {
	// adjust fits the rules to it.
	adjust(r *rules, s *Settings)
	// mating is how its bodies find partners.
	mating(e ecology) mating
	// abundance is the multiple of its mean number that a new map has of a feature.
	abundance(land *Stream) Fixed

	// age passes a step of a body's life, and returns the share of the usual recovery that it makes.
	age(w *World, b *body) Fixed
	// bringIn is called when an animal is due to arrive.
	bringIn(w *World, species Species)
	// atEdge decides for an animal whose move would take it off the map.
	atEdge(g *grid, a *animal, d Direction)
	// regroup may restock the animals, and reorder them and the bodies, between steps.
	regroup(w *World)
}

func (s *Settings) society() society {
	if s.lone() {
		return loneLife{}
	}
	return sharedLife{}
}
