package training

import (
	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// oldAgeTries is how many gardens a pupil is given to grow old in, since some die young.
const oldAgeTries = 4

// live leaves a creature alone in the safe garden, or the valley, and reports whether it lived that long.
func (p *Pupil) live(c *creature.Creature, steps int, seed uint64) (alive bool, err error) {
	name := "garden"
	if p.class.Valley {
		name = "valley"
	}
	home, err := world.Named(name)
	if err != nil {
		return false, err
	}
	w, _, err := world.NewLone(home, seed, c)
	if err != nil {
		return false, err
	}
	for step := 0; step < steps && w.Population() > 0; step++ {
		w.Step()
	}
	return w.Population() > 0, nil
}

// spendDays lets the pupil live and age at home, and then saves and reloads it.
func (p *Pupil) spendDays(days int) error {
	alive, err := p.live(p.Creature(), days*world.DaySteps, p.luck.Uint64())
	if err != nil {
		return err
	}
	reloaded, err := creature.Restore(p.creature.Genome(), p.creature.State())
	if err != nil {
		return err
	}
	p.DiedAtHome = p.DiedAtHome || !alive
	return p.enrol(reloaded)
}

// growOld lets the pupil live until a quarter of its life is left, and gives it a body of that age.
func (p *Pupil) growOld() error {
	life := creature.Milestones(p.creature.Genome(), p.creature.Sex())[genome.Dead]
	if life == creature.Never {
		life = world.LifeSteps
	}
	steps, rng := min(p.creature.StepsLeft(), life)-life/4, p.chance()
	for try := 1; ; try++ {
		c := p.Creature().Clone()
		alive, err := p.live(c, steps, rng.Uint64())
		if err != nil {
			return err
		}
		if alive || try == oldAgeTries {
			p.DiedAtHome, p.body.Age = p.DiedAtHome || !alive, life-life/4
			return p.enrol(c)
		}
	}
}
