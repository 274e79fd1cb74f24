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

func (m *trafficMeter) Act(s *world.Senses) world.Action {
	action := m.Creature.Act(s)
	if m.Age()%watchingGap == 0 {
		m.readings++
		for i, link := range m.links {
			signal := int(m.Brain().LinkSignal(link))
			m.squares[i] += signal * signal
		}
	}
	return action
}

// trafficOf is the mean square, from 0 to 1, of what each link would carry in the base's lives.
func (b *Breeder) trafficOf(links []genome.Link, rng *rand.Rand) ([]float64, error) {
	m := &trafficMeter{links: links, squares: make([]int, len(links))}
	for range min(1+b.Settings.Brood/10, mostWatchedLives) {
		m.Creature = creature.Hatch(b.Base, genome.Male, rng.Uint64())
		m.GrowTo(genome.Adult)
		m.SetLearning(!b.Settings.NoLearning)
		life, err := world.Live(b.Settings.World, rng.Uint64(), m)
		if err != nil {
			return nil, err
		}
		b.count(life)
	}
	traffic := make([]float64, len(links))
	for i, squares := range m.squares {
		traffic[i] = float64(squares) / float64(max(1, m.readings)*255*255)
	}
	return traffic, nil
}
