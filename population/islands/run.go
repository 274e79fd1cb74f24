package islands

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

// Run is the population.Run that breeds ByNature on several Islands. Between
// jobs an island is only its encoded state, which any Executor can take up.
type Run struct {
	plan     population.Plan
	state    savedRun
	executor Executor
	lastDay  int
	records  population.Records
}

type savedRun struct {
	Progress population.Progress `msgpack:"Progress"`
	Islands  []savedIsland       `msgpack:"Islands"`
}

type savedIsland struct {
	State     msgpack.RawMessage   `msgpack:"State,omitempty"`
	Arrivals  []wild.Migrant       `msgpack:"Arrivals"` // in transit until the next job
	Standings population.Standings `msgpack:"Standings"`
}

// New starts a run on islands, which are founded in their first job.
func New(plan population.Plan, workers int) (*Run, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	if plan.Islands.Count == 0 {
		return nil, fmt.Errorf("the plan has no islands: %w", population.ErrInconsistent)
	}
	r := &Run{plan: plan, executor: Local{Workers: workers}, lastDay: math.MaxInt}
	r.state.Islands = make([]savedIsland, plan.Islands.Count)
	return r, nil
}

// Resume continues a run from its State, which decode writes to a pointer.
func Resume(plan population.Plan, decode func(state any) error, workers int) (*Run, error) {
	r, err := New(plan, workers)
	if err != nil {
		return nil, err
	}
	if err := decode(&r.state); err != nil {
		return nil, err
	}
	days := int64(r.state.Progress.Days)
	if len(r.state.Islands) != plan.Islands.Count || days < 0 || days >= population.MaxNumber/world.DaySteps ||
		slices.ContainsFunc(r.state.Islands, func(s savedIsland) bool { return !s.Standings.Complete() }) {
		return nil, fmt.Errorf("the saved islands cannot be restored: %w", population.ErrInconsistent)
	}
	return r, nil
}

// UseExecutor hands the work to an Executor other than this machine.
func (r *Run) UseExecutor(executor Executor) { r.executor = executor }

// PauseAt cuts short the job that would pass a day. It does not change the run's course.
func (r *Run) PauseAt(day int) { r.lastDay = day }

// Advance implements population.Run: every island lives until the next migration.
func (r *Run) Advance(ctx context.Context) error {
	if r.state.Progress.Extinct {
		return nil
	}
	layout, today := r.plan.Islands, r.state.Progress.Days
	lastDay := (today/layout.MigrateEvery + 1) * layout.MigrateEvery
	if today < r.lastDay {
		lastDay = min(lastDay, r.lastDay)
	}
	jobs := make([]Job, layout.Count)
	for i := range jobs {
		jobs[i] = r.job(i, lastDay)
	}
	results, err := r.executor.Execute(ctx, jobs)
	if err != nil {
		return err
	}
	for i := range results {
		if !results[i].fits(today, lastDay) {
			return fmt.Errorf("island %d came back from its job damaged: %w", i+1, population.ErrInconsistent)
		}
	}
	censuses := addResults(&r.records, results)
	r.state.Progress = totalProgress(r.state.Progress, results, censuses)
	for i, result := range results {
		r.state.Islands[i] = savedIsland{State: result.State, Standings: result.Standings}
	}
	for i, result := range results {
		for _, m := range result.Departures {
			migration := population.Migration{Day: lastDay, Creature: m.Profile.ID, From: i + 1, To: destination(layout, i+1, lastDay)}
			r.records.Migrations = append(r.records.Migrations, migration)
			target := &r.state.Islands[migration.To-1]
			target.Arrivals = append(target.Arrivals, m)
		}
	}
	return nil
}

func (r *Run) job(index, lastDay int) Job {
	s := &r.state.Islands[index]
	return Job{Plan: r.plan, Island: index + 1, State: s.State, Arrivals: s.Arrivals, LastDay: lastDay}
}

// Home brings a copy of a living creature's island to life, for the caller to
// Close. It returns nil for one that is not alive.
func (r *Run) Home(id population.ID) (*wild.Run, error) {
	home := slices.IndexFunc(r.state.Islands, func(s savedIsland) bool {
		return slices.ContainsFunc(s.Arrivals, func(m wild.Migrant) bool { return m.Profile.ID == id })
	})
	if home < 0 {
		home = slices.IndexFunc(r.state.Islands, func(s savedIsland) bool {
			return slices.ContainsFunc(s.Standings.Living, func(one population.Profile) bool { return one.ID == id })
		})
	}
	if home < 0 {
		return nil, nil
	}
	job := r.job(home, 0)
	return job.open(0)
}

// Progress implements population.Run, for all the islands together.
func (r *Run) Progress() population.Progress { return r.state.Progress }

// TakeRecords implements population.Run.
func (r *Run) TakeRecords() population.Records { return r.records.Take() }

// Standings implements population.Run. Each sweep is of one island.
func (r *Run) Standings() (all population.Standings) {
	for _, s := range r.state.Islands {
		all.Champions = append(all.Champions, s.Standings.Champions...)
		all.Living = append(all.Living, s.Standings.Living...)
		all.Spreading = append(all.Spreading, s.Standings.Spreading...)
	}
	all.Champions = population.Champions(all.Champions)
	slices.SortFunc(all.Living, func(a, b population.Profile) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// State implements population.Run.
func (r *Run) State() any { return &r.state }

// Close implements population.Run.
func (r *Run) Close() {}

// destination is where an island's migrants go on a day of migration. Each
// time it is one island further round, so every pair trades in turn.
func destination(layout population.Islands, from, day int) int {
	return (from+(day/layout.MigrateEvery-1)%(layout.Count-1))%layout.Count + 1
}
