package trial

import (
	"math/rand/v2"

	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

const (
	// mostWatchedLives is enough to meet every kind of danger several times.
	mostWatchedLives = 20
	// watchingGap is the steps between readings; a prime, so as to keep time with no habit.
	watchingGap = 5
)

// trafficMeter is a creature that counts what some links would carry as it lives.
type trafficMeter struct {
	*creature.Creature
	links    []genome.Link
	squares  []int
	readings int
}

func (w *trafficMeter) Act(s *world.Senses) world.Action {
	action := w.Creature.Act(s)
	if w.Age()%watchingGap == 0 {
		w.readings++
		for i, link := range w.links {
			signal := int(w.Brain().LinkSignal(link))
			w.squares[i] += signal * signal
		}
	}
	return action
}

// trafficOf is the mean square, from 0 to 1, of what each link would carry in the base's lives.
func (s *Breeder) trafficOf(links []genome.Link, rng *rand.Rand) ([]float64, error) {
	w := &trafficMeter{links: links, squares: make([]int, len(links))}
	for range min(1+s.Settings.Brood/10, mostWatchedLives) {
		w.Creature = creature.Hatch(s.Base, genome.Male, rng.Uint64())
		w.GrowTo(genome.Adult)
		w.SetLearning(!s.Settings.NoLearning)
		life, err := world.Live(s.Settings.World, rng.Uint64(), w)
		if err != nil {
			return nil, err
		}
		s.count(life)
	}
	traffic := make([]float64, len(links))
	for i, squares := range w.squares {
		traffic[i] = float64(squares) / float64(max(1, w.readings)*255*255)
	}
	return traffic, nil
}
