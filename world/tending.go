package world

// A shared world with no predators fills until its creatures starve, however
// much food it has. A tended one has plenty, and stops breeding well short of that.
const (
	tendedRegrowth = 4 * One // multiple of the usual rate
	tendedCrowd    = 2       // multiple of the number that the map is sized for
)

// inGarden makes a safe world for pets, with room for their young.
func inGarden(s *Settings) {
	s.Dangers, s.Toys, s.Room, s.Life.Tended = Dangers{Weather: 0.5}, 4, 60, true
}

// capacity is the number of creatures and eggs at which a tended world is full.
func (s *Settings) capacity() int {
	return tendedCrowd * max(s.Population, int(float64(s.Side()*s.Side())/s.Room))
}

// Full reports whether a tended world has no room for another egg, so that nobody courts or mates.
func (w *World) Full() bool {
	if w.rules.capacity == 0 {
		return false
	}
	mouths := len(w.bodies)
	for _, b := range w.bodies {
		if b.Pregnancy.ID != 0 {
			mouths++
		}
	}
	for i := range w.items {
		if w.items[i].Kind == Egg {
			mouths++
		}
	}
	return mouths >= w.rules.capacity
}
