package wild

import (
	"context"
	"slices"

	"savannah/internal/parallel"
	"savannah/population"
	"savannah/world"
)

// Run is a population that lives, mates and evolves in a shared savannah: the
// population.Run that breeds ByNature. Its methods are for one goroutine at a time.
type Run struct {
	plan   population.Plan
	island Island
	world  *world.World
	pool   *parallel.Pool
	judge  population.Judge

	living  []*Member // by ID
	bodies  map[world.ID]*Member
	nursery nursery
	genes   genePool
	totals  totals

	records  population.Records
	replays  []population.Input
	senesced []world.ID // in the last step
	spared   []*Member  // likewise
}

// totals is the part of a Run that is saved just as it is.
type totals struct {
	LastID        population.ID `msgpack:"LastID"`
	Generations   int           `msgpack:"Generations"`
	CreatureSteps int64         `msgpack:"CreatureSteps"`
	Today         tally         `msgpack:"Today"`
	Total         tally         `msgpack:"Total"`
	Species       taxonomy      `msgpack:"Species"`
	BestParents   bestParents   `msgpack:"BestParents"`
	Visitors      []Visitor     `msgpack:"Visitors"`
	StudBook      studBook      `msgpack:"StudBook"`
}

// New makes a fresh world and hatches the plan's founders in it. With no
// workers it uses one for each processor.
func New(plan population.Plan, workers int) (*Run, error) { return newRun(plan, Island{}, workers, 1) }

// NewIsland is New for one island of several.
func NewIsland(plan population.Plan, place Island, workers int) (*Run, error) {
	return newRun(plan, place, workers, 1)
}

// newRun deals the founders' genomes in turn to breeds that cannot interbreed.
func newRun(plan population.Plan, place Island, workers, breeds int) (*Run, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	savannah, err := world.New(plan.Settings.World.Shared(plan.Settings.Population), place.seed(plan.Seed))
	if err != nil {
		return nil, err
	}
	w := emptyRun(plan, place, workers)
	w.useWorld(savannah)
	if err := w.found(breeds); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func emptyRun(plan population.Plan, place Island, workers int) *Run {
	return &Run{
		plan: plan, island: place, pool: parallel.NewPool(workers),
		bodies: map[world.ID]*Member{}, nursery: nursery{}, genes: genePool{variants: map[variantID]*variant{}},
	}
}

func (w *Run) useWorld(savannah *world.World) {
	w.world = savannah
	savannah.UseWorkers(w.pool)
}

// World is the savannah, for looking at and for the hand. Step it only through Step.
func (w *Run) World() *world.World { return w.world }

func (w *Run) now() int64 { return int64(w.world.Now()) }

// Step advances the world by one step, hatches the eggs that are due, and
// returns the world's events. It goes on after extinction, for someone may yet
// be adopted, and without a measure that cannot be taken, which Advance reports.
func (w *Run) Step() []world.Event {
	w.doWhatIsDue()
	_ = w.judgeAdults(context.Background())
	return w.step()
}

func (w *Run) step() []world.Event {
	w.totals.CreatureSteps += int64(len(w.living))
	w.senesced = w.senesced[:0]
	wasExtinct := w.extinct()
	spared := w.spareAdults()
	events := w.world.Step()
	for _, m := range spared {
		m.ageless.UndoAgeing()
	}
	// A father may die on the step of a conception, and a killer with its victim, so the dead go last.
	for _, event := range events {
		switch event.Kind {
		case world.Conceived:
			w.nursery[event.ID] = w.conceive(event)
			w.recordMating(w.nursery[event.ID])
		case world.Laid:
			w.nursery[event.ID].Laid = true
		case world.HatchDue:
			w.hatch(w.nursery[event.ID])
		case world.EggLost:
			delete(w.nursery, event.ID)
		case world.Died:
			if victim, killer := w.bodies[event.ID], w.bodies[event.Killer]; victim != nil && killer != nil {
				victim.killer = killer.ID
			}
		}
	}
	for _, event := range events {
		if event.Kind == world.Died {
			w.recordDeath(event)
		}
	}
	if w.now()%world.DaySteps == 0 || w.extinct() && !wasExtinct {
		w.takeCensus()
	}
	return events
}

func (w *Run) extinct() bool { return len(w.living)+len(w.nursery) == 0 }

// Advance implements population.Run with one Step.
func (w *Run) Advance(ctx context.Context) error {
	w.doWhatIsDue()
	if err := w.judgeAdults(ctx); err != nil {
		return err
	}
	w.step()
	return nil
}

// Progress implements population.Run. Its Deaths are good until the next step.
func (w *Run) Progress() population.Progress {
	l := &w.totals
	return population.Progress{
		Days: int(w.now() / world.DaySteps), Generations: l.Generations, Population: len(w.living),
		Births: l.Total.Births, Deaths: l.Total.Deaths, Extinct: w.extinct() && len(w.replays) == 0, CreatureSteps: l.CreatureSteps,
	}
}

// TakeRecords implements population.Run.
func (w *Run) TakeRecords() population.Records {
	w.recordGestures()
	return w.records.Take()
}

// Standings implements population.Run.
func (w *Run) Standings() population.Standings {
	living := make([]population.Profile, len(w.living))
	for i, m := range w.living {
		living[i] = m.Profile
	}
	return population.Standings{Champions: population.Champions(slices.Concat(w.totals.BestParents, living)), Living: living, Spreading: w.genes.spreading()}
}

// Close implements population.Run.
func (w *Run) Close() { w.pool.Close() }
