package training

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// MostCreatures is the size of the largest class.
const MostCreatures = 100_000

// CreatureMaker makes one creature of a class. It is called from several goroutines at once.
type CreatureMaker func(index int, seed uint64) *creature.Creature

// Adults makes fresh adults of a genome: all of one sex or, given zero, a male and a female in turn.
func Adults(g *genome.Genome, sex genome.Sex) CreatureMaker {
	return func(index int, seed uint64) *creature.Creature {
		c := creature.Hatch(g, cmp.Or(sex, genome.Male+genome.Sex(index%2)), seed)
		c.GrowTo(genome.Adult)
		return c
	}
}

// Copies makes copies of a creature, each with all that it has learned and luck of its own.
func Copies(original *creature.Creature) CreatureMaker {
	return func(_ int, seed uint64) *creature.Creature {
		c := original.Clone()
		c.Reseed(seed)
		return c
	}
}

// Class is some creatures to be taught. What they learn depends only on the seed.
type Class struct {
	Make      CreatureMaker
	Creatures int
	Seed      uint64

	Name       string // of every pupil; without one, each is given its own
	Lesion     string // a lobe that is silenced in every pupil
	NoLearning bool   // freezes their brains
	Valley     bool   // it is held in the valley, with its sight and its body

	// Progress, if set, is called as each pupil finishes, from any goroutine.
	Progress func()
}

// Each calls teach for every pupil, on every core, with a random stream that is that pupil's own.
func (c Class) Each(ctx context.Context, teach func(index int, p *Pupil, rng *rand.Rand)) error {
	if c.Creatures < 1 || c.Creatures > MostCreatures {
		return fmt.Errorf("%d creatures cannot be trained; ask for 1 to %d", c.Creatures, MostCreatures)
	}
	workers := min(runtime.GOMAXPROCS(0), c.Creatures)
	group, running := errgroup.WithContext(ctx)
	next := make(chan int)
	for range workers {
		group.Go(func() error {
			stage, err := world.NewStage(c.Valley)
			if err != nil {
				return err
			}
			room := &classroom{ctx: running, class: &c, stage: stage}
			for i := range next {
				rng := rand.New(rand.NewPCG(c.Seed, uint64(i)))
				if p := room.admit(i, rng); room.open() {
					teach(i, p, rng)
				}
				if !room.open() {
					return room.fault
				}
				if c.Progress != nil {
					c.Progress()
				}
			}
			return nil
		})
	}
	for i := 0; i < c.Creatures && running.Err() == nil; i++ {
		select {
		case next <- i:
		case <-running.Done():
		}
	}
	close(next)
	return cmp.Or(group.Wait(), ctx.Err())
}

// classroom is where one worker teaches its share of a class.
type classroom struct {
	ctx   context.Context
	class *Class
	stage *world.Stage
	fault error
}

// open reports whether nothing has yet gone wrong, and the class is not cancelled.
func (room *classroom) open() bool {
	room.fault = cmp.Or(room.fault, room.ctx.Err())
	return room.fault == nil
}

func (room *classroom) admit(index int, rng *rand.Rand) *Pupil {
	c := room.class.Make(index, rng.Uint64())
	p := &Pupil{
		name: cmp.Or(room.class.Name, population.CreatureName(rng, c.Sex())),
		body: world.NewBody(c.BodySex(), 0), luck: *rand.NewPCG(rng.Uint64(), 0), classroom: room,
	}
	room.fault = p.enrol(c)
	return p
}

// enrol makes a creature the pupil's, with all that a saved one does not hold.
func (p *Pupil) enrol(c *creature.Creature) error {
	c.SetName(p.name)
	if p.class.NoLearning {
		c.SetLearning(false)
	}
	if p.creature = c.HoldAge(); p.class.Lesion == "" {
		return nil
	}
	return c.Lesion(p.class.Lesion)
}
