package population

import (
	"context"
	"slices"

	"savannah/internal/parallel"
	"savannah/world"
)

// Wild is a population that lives, mates and evolves in a shared savannah: the
// Run that breeds ByNature. Its methods are for one goroutine at a time.
type Wild struct {
	plan   Plan
	island island
	world  *world.World
	pool   *parallel.Pool

	living  []*Member // by ID
	bodies  map[world.ID]*Member
	nursery nursery
	genes   genePool
	ledger  ledger

	chronicle Chronicle
}

// ledger is the part of a Wild that is saved just as it is.
type ledger struct {
	LastID        ID        `msgpack:"LastID"`
	Generations   int       `msgpack:"Generations"`
	CreatureSteps int64     `msgpack:"CreatureSteps"`
	Today         tally     `msgpack:"Today"`
	Total         tally     `msgpack:"Total"`
	Species       taxonomy  `msgpack:"Species"`
	Hall          hall      `msgpack:"Hall"`
	Visitors      []Visitor `msgpack:"Visitors"`
}

// NewWild makes a fresh world and hatches the plan's founders in it. With no
// workers it uses one for each processor.
func NewWild(plan Plan, workers int) (*Wild, error) { return newWild(plan, island{}, workers, 1) }

// newWild deals the founders' genomes in turn to stocks that cannot interbreed.
func newWild(plan Plan, place island, workers, stocks int) (*Wild, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	savannah, err := world.New(plan.Settings.World.Shared(plan.Settings.Population), place.seed(plan.Seed))
	if err != nil {
		return nil, err
	}
	w := emptyWild(plan, place, workers)
	w.inhabit(savannah)
	if err := w.found(stocks); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func emptyWild(plan Plan, place island, workers int) *Wild {
	return &Wild{
		plan: plan, island: place, pool: parallel.NewPool(workers),
		bodies: map[world.ID]*Member{}, nursery: nursery{}, genes: genePool{variants: map[variantID]*variant{}},
	}
}

func (w *Wild) inhabit(savannah *world.World) {
	w.world = savannah
	savannah.UseWorkers(w.pool)
}

// World is the savannah, for looking at and for the hand. Step it only through Step.
func (w *Wild) World() *world.World { return w.world }

func (w *Wild) now() int64 { return int64(w.world.Now()) }

// Step advances the world by one step, hatches the eggs that are due, and
// returns the world's events. It goes on after extinction, for someone may yet
// be adopted.
func (w *Wild) Step() []world.Event {
	w.ledger.CreatureSteps += int64(len(w.living))
	wasExtinct := w.extinct()
	events := w.world.Step()
	// A father may die on the step of a conception, so the dead go last.
	for _, event := range events {
		switch event.Kind {
		case world.Conceived:
			w.nursery[event.ID] = &embryo{Egg: event.ID, Sex: event.Sex, Mother: w.bodies[event.Mother].asParent(), Father: w.bodies[event.Father].asParent()}
		case world.Laid:
			w.nursery[event.ID].Laid = true
		case world.HatchDue:
			w.hatch(w.nursery[event.ID])
		case world.EggLost:
			delete(w.nursery, event.ID)
		}
	}
	for _, event := range events {
		if event.Kind == world.Died {
			w.bury(event)
		}
	}
	if w.now()%world.DaySteps == 0 || w.extinct() && !wasExtinct {
		w.takeCensus()
	}
	return events
}

func (w *Wild) extinct() bool { return len(w.living)+len(w.nursery) == 0 }

// Advance implements Run with one Step.
func (w *Wild) Advance(context.Context) error {
	w.Step()
	return nil
}

// Progress implements Run. Its Deaths are good until the next step.
func (w *Wild) Progress() Progress {
	l := &w.ledger
	return Progress{
		Days: int(w.now() / world.DaySteps), Generations: l.Generations, Population: len(w.living),
		Births: l.Total.Births, Deaths: l.Total.Deaths, Extinct: w.extinct(), CreatureSteps: l.CreatureSteps,
	}
}

// TakeChronicle implements Run.
func (w *Wild) TakeChronicle() Chronicle { return w.chronicle.Take() }

// Outlook implements Run.
func (w *Wild) Outlook() Outlook {
	living := make([]Specimen, len(w.living))
	for i, m := range w.living {
		living[i] = m.Specimen
	}
	return Outlook{Champions: best(slices.Concat(w.ledger.Hall, living)), Living: living, Spreading: w.genes.spreading()}
}

// Close implements Run.
func (w *Wild) Close() { w.pool.Close() }
