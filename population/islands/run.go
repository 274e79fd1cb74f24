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

// Run is the Run that breeds ByNature on several Islands. Between
// spells an island is only its encoded state, which any Crew can take up.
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
	Arrivals  []wild.Migrant       `msgpack:"Arrivals"` // at sea until the next spell
	Standings population.Standings `msgpack:"Outlook"`
}

// New starts a run on islands, which are founded in their first spell.
func New(plan population.Plan, workers int) (*Run, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	if plan.Islands.Count == 0 {
		return nil, fmt.Errorf("the plan has no islands: %w", population.ErrInconsistent)
	}
	a := &Run{plan: plan, executor: Local{Workers: workers}, lastDay: math.MaxInt}
	a.state.Islands = make([]savedIsland, plan.Islands.Count)
	return a, nil
}

// Resume continues a run from its State, which decode writes to a pointer.
func Resume(plan population.Plan, decode func(state any) error, workers int) (*Run, error) {
	a, err := New(plan, workers)
	if err != nil {
		return nil, err
	}
	if err := decode(&a.state); err != nil {
		return nil, err
	}
	days := int64(a.state.Progress.Days)
	if len(a.state.Islands) != plan.Islands.Count || days < 0 || days >= population.MaxNumber/world.DaySteps ||
		slices.ContainsFunc(a.state.Islands, func(s savedIsland) bool { return !s.Standings.Complete() }) {
		return nil, fmt.Errorf("the saved islands cannot be restored: %w", population.ErrInconsistent)
	}
	return a, nil
}

// UseExecutor hands the work to an Executor other than this machine.
func (a *Run) UseExecutor(executor Executor) { a.executor = executor }

// PauseAt cuts short the spell that would pass a day. It does not change the run's course.
func (a *Run) PauseAt(day int) { a.lastDay = day }

// Advance implements Run: every island lives until the next migration.
func (a *Run) Advance(ctx context.Context) error {
	if a.state.Progress.Extinct {
		return nil
	}
	layout, today := a.plan.Islands, a.state.Progress.Days
	lastDay := (today/layout.MigrateEvery + 1) * layout.MigrateEvery
	if today < a.lastDay {
		lastDay = min(lastDay, a.lastDay)
	}
	jobs := make([]Job, layout.Count)
	for i := range jobs {
		jobs[i] = a.job(i, lastDay)
	}
	results, err := a.executor.Execute(ctx, jobs)
	if err != nil {
		return err
	}
	for i := range results {
		if !results[i].fits(today, lastDay) {
			return fmt.Errorf("island %d came back from its spell damaged: %w", i+1, population.ErrInconsistent)
		}
	}
	censuses := addResults(&a.records, results)
	a.state.Progress = totalProgress(a.state.Progress, results, censuses)
	for i, end := range results {
		a.state.Islands[i] = savedIsland{State: end.State, Standings: end.Standings}
	}
	for i, end := range results {
		for _, m := range end.Departures {
			migration := population.Migration{Day: lastDay, Creature: m.Profile.ID, From: i + 1, To: destination(layout, i+1, lastDay)}
			a.records.Migrations = append(a.records.Migrations, migration)
			target := &a.state.Islands[migration.To-1]
			target.Arrivals = append(target.Arrivals, m)
		}
	}
	return nil
}

func (a *Run) job(index, lastDay int) Job {
	s := &a.state.Islands[index]
	return Job{Plan: a.plan, Island: index + 1, State: s.State, Arrivals: s.Arrivals, LastDay: lastDay}
}

// Home brings a copy of a living creature's island to life, for the caller to
// Close. It returns nil for one that is not alive.
func (a *Run) Home(id population.ID) (*wild.Run, error) {
	home := slices.IndexFunc(a.state.Islands, func(s savedIsland) bool {
		return slices.ContainsFunc(s.Arrivals, func(m wild.Migrant) bool { return m.Profile.ID == id })
	})
	if home < 0 {
		home = slices.IndexFunc(a.state.Islands, func(s savedIsland) bool {
			return slices.ContainsFunc(s.Standings.Living, func(one population.Profile) bool { return one.ID == id })
		})
	}
	if home < 0 {
		return nil, nil
	}
	job := a.job(home, 0)
	return job.open(0)
}

// Progress implements Run, for all the islands together.
func (a *Run) Progress() population.Progress { return a.state.Progress }

// TakeRecords implements Run.
func (a *Run) TakeRecords() population.Records { return a.records.Take() }

// Standings implements Run. Each sweep is of one island.
func (a *Run) Standings() (all population.Standings) {
	for _, s := range a.state.Islands {
		all.Champions = append(all.Champions, s.Standings.Champions...)
		all.Living = append(all.Living, s.Standings.Living...)
		all.Spreading = append(all.Spreading, s.Standings.Spreading...)
	}
	all.Champions = population.Champions(all.Champions)
	slices.SortFunc(all.Living, func(a, b population.Profile) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// State implements Run.
func (a *Run) State() any { return &a.state }

// Close implements Run.
func (a *Run) Close() {}

// destination is where an island's migrants go on a day of migration. Each
// time it is one island further round, so every pair trades in turn.
func destination(s population.Islands, from, day int) int {
	return (from+(day/s.MigrateEvery-1)%(s.Count-1))%s.Count + 1
}
