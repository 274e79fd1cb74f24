package wild

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"golang.org/x/sync/errgroup"

	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

const (
	// judgingSteps part one round of measuring from the next.
	judgingSteps = 50
	// contenders are drawn for each parent of each egg, and the best is chosen.
	contenders = 8
)

// studBook holds the measure of each living adult that has mated. Most of the young never
// breed, so they are not worth what a measure may cost.
type studBook struct {
	Studs    []stud  `msgpack:"Studs"` // by ID
	Founders float64 `msgpack:"Founders"`
	Opened   bool    `msgpack:"Opened"` // so Founders is known
}

type stud struct {
	ID    population.ID `msgpack:"ID"`
	Merit float64       `msgpack:"Merit"`
}

func (b *studBook) mean() (mean float64) {
	for _, s := range b.Studs {
		mean += s.Merit / float64(len(b.Studs))
	}
	return mean
}

// UseJudge gives a run the Judge for its plan's Select.
func (w *Run) UseJudge(judge population.Judge) { w.judge = judge }

// Response is nil unless the run selects, and has measured someone.
func (w *Run) Response() *population.Response {
	book := &w.totals.StudBook
	if !w.plan.Select.NeedsJudge() || len(book.Studs) == 0 {
		return nil
	}
	return &population.Response{Measure: w.plan.Select.String(), Founders: book.Founders, Latest: book.mean()}
}

// judgeAdults brings the stud book up to date, when that is due. If it fails, the book is as it was.
func (w *Run) judgeAdults(ctx context.Context) error {
	if w.plan.Select.Measure == "" || w.now()%judgingSteps != 0 {
		return nil
	}
	if w.judge == nil && w.plan.Select.NeedsJudge() {
		return fmt.Errorf("the run selects for %.200q, which is not at hand; give that --select again to go on", w.plan.Select)
	}
	book := &w.totals.StudBook
	adults := slices.DeleteFunc(slices.Clone(w.living), func(m *Member) bool { return !w.isProven(m) })
	studs := make([]stud, len(adults))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(w.pool.Workers())
	for i, m := range adults {
		studs[i].ID = m.ID
		if at, known := slices.BinarySearchFunc(book.Studs, m.ID, func(s stud, id population.ID) int { return cmp.Compare(s.ID, id) }); !w.plan.Select.NeedsJudge() {
			studs[i].Merit = float64(w.now()-m.Born) / world.DaySteps
		} else if known {
			studs[i] = book.Studs[at]
		} else {
			group.Go(func() (err error) {
				if err = ctx.Err(); err == nil {
					studs[i].Merit, err = w.judge(ctx, m.Genome, m.Sex)
				}
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if book.Studs = studs; !book.Opened && len(studs) > 0 {
		book.Founders, book.Opened = book.mean(), true
	}
	return nil
}

// isProven reports whether a creature is an adult that has mated. Choosing among others
// would breed in barrenness, which is one way to a long life.
func (w *Run) isProven(m *Member) bool {
	body, _ := w.world.Body(m.Body)
	return m.Creature.Stage() >= genome.Adult && body.Matings > 0
}

// conceive makes the embryo of a mating. Under selection the pair only foster it, so
// the population is as large as nature makes it, and nobody need be culled.
func (w *Run) conceive(event world.Event) *embryo {
	mother, father := w.bodies[event.Mother], w.bodies[event.Father]
	if w.plan.Select.Measure != "" {
		random := w.random(studStream, uint64(event.ID))
		mother, father = w.studFor(mother, random), w.studFor(father, random)
	}
	return newEmbryo(event.ID, event.Sex, mother, father)
}

// studFor chooses one of a natural parent's sex and species to take its place.
func (w *Run) studFor(natural *Member, random *rand.Rand) *Member {
	studs := w.totals.StudBook.Studs
	chosen, best, found := natural, 0.0, 0
	// Drawing stops in the end even if there is nobody suitable.
	for draws := 0; draws < 8*contenders && found < contenders && len(studs) > 0; draws++ {
		s := studs[random.IntN(len(studs))]
		m := w.Member(s.ID)
		if m == nil || m.Sex != natural.Sex || m.Species != natural.Species {
			continue
		}
		if w.plan.Select.Least {
			s.Merit = -s.Merit
		}
		if found++; found == 1 || s.Merit > best {
			chosen, best = m, s.Merit
		}
	}
	return chosen
}
