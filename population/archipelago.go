package population

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/world"
)

// Archipelago is the Run that breeds ByNature on several Islands. Between
// spells an island is only its encoded state, which any Crew can take up.
type Archipelago struct {
	plan      Plan
	state     archipelagoState
	crew      Crew
	lastDay   int
	chronicle Chronicle
}

type archipelagoState struct {
	Progress Progress      `msgpack:"Progress"`
	Islands  []islandState `msgpack:"Islands"`
}

type islandState struct {
	State    msgpack.RawMessage `msgpack:"State,omitempty"`
	Arrivals []Migrant          `msgpack:"Arrivals"` // at sea until the next spell
	Outlook  Outlook            `msgpack:"Outlook"`
}

// NewArchipelago starts a run on islands, which are founded in their first spell.
func NewArchipelago(plan Plan, workers int) (*Archipelago, error) {
	if err := plan.Validate(); err != nil {
		return nil, err
	}
	if plan.Islands.Count == 0 {
		return nil, fmt.Errorf("the plan has no islands: %w", errInconsistent)
	}
	a := &Archipelago{plan: plan, crew: Runner{Workers: workers}, lastDay: math.MaxInt}
	a.state.Islands = make([]islandState, plan.Islands.Count)
	return a, nil
}

// ResumeArchipelago continues a run from its State, which decode writes to a pointer.
func ResumeArchipelago(plan Plan, decode func(state any) error, workers int) (*Archipelago, error) {
	a, err := NewArchipelago(plan, workers)
	if err != nil {
		return nil, err
	}
	if err := decode(&a.state); err != nil {
		return nil, err
	}
	days := int64(a.state.Progress.Days)
	if len(a.state.Islands) != plan.Islands.Count || days < 0 || days >= lastNumber/world.DaySteps ||
		slices.ContainsFunc(a.state.Islands, func(s islandState) bool { return !s.Outlook.whole() }) {
		return nil, fmt.Errorf("the saved islands cannot be restored: %w", errInconsistent)
	}
	return a, nil
}

// Employ implements Employer.
func (a *Archipelago) Employ(crew Crew) { a.crew = crew }

// PauseAt cuts short the spell that would pass a day. It does not change the run's course.
func (a *Archipelago) PauseAt(day int) { a.lastDay = day }

// Advance implements Run: every island lives until the next migration.
func (a *Archipelago) Advance(ctx context.Context) error {
	if a.state.Progress.Extinct {
		return nil
	}
	trade, today := a.plan.Islands, a.state.Progress.Days
	lastDay := (today/trade.MigrateEvery + 1) * trade.MigrateEvery
	if today < a.lastDay {
		lastDay = min(lastDay, a.lastDay)
	}
	spells := make([]Spell, trade.Count)
	for i := range spells {
		spells[i] = a.spell(i, lastDay)
	}
	ends, err := a.crew.Spend(ctx, spells)
	if err != nil {
		return err
	}
	for i := range ends {
		if !ends[i].fits(today, lastDay) {
			return fmt.Errorf("island %d came back from its spell damaged: %w", i+1, errInconsistent)
		}
	}
	censuses := a.chronicle.addSpells(ends)
	a.state.Progress = totalProgress(a.state.Progress, ends, censuses)
	for i, end := range ends {
		a.state.Islands[i] = islandState{State: end.State, Outlook: end.Outlook}
	}
	for i, end := range ends {
		for _, m := range end.Departures {
			voyage := Migration{Day: lastDay, Creature: m.Specimen.ID, From: i + 1, To: trade.destination(i+1, lastDay)}
			a.chronicle.Migrations = append(a.chronicle.Migrations, voyage)
			port := &a.state.Islands[voyage.To-1]
			port.Arrivals = append(port.Arrivals, m)
		}
	}
	return nil
}

func (a *Archipelago) spell(index, lastDay int) Spell {
	s := &a.state.Islands[index]
	return Spell{Plan: a.plan, Island: index + 1, State: s.State, Arrivals: s.Arrivals, LastDay: lastDay}
}

// Home brings a copy of a living creature's island to life, for the caller to
// Close. It returns nil for one that is not alive.
func (a *Archipelago) Home(id ID) (*Wild, error) {
	home := slices.IndexFunc(a.state.Islands, func(s islandState) bool {
		return slices.ContainsFunc(s.Arrivals, func(m Migrant) bool { return m.Specimen.ID == id })
	})
	if home < 0 {
		home = slices.IndexFunc(a.state.Islands, func(s islandState) bool {
			return slices.ContainsFunc(s.Outlook.Living, func(one Specimen) bool { return one.ID == id })
		})
	}
	if home < 0 {
		return nil, nil
	}
	spell := a.spell(home, 0)
	return spell.open(0)
}

// Progress implements Run, for all the islands together.
func (a *Archipelago) Progress() Progress { return a.state.Progress }

// TakeChronicle implements Run.
func (a *Archipelago) TakeChronicle() Chronicle { return a.chronicle.Take() }

// Outlook implements Run. Each sweep is of one island.
func (a *Archipelago) Outlook() (all Outlook) {
	for _, s := range a.state.Islands {
		all.Champions = append(all.Champions, s.Outlook.Champions...)
		all.Living = append(all.Living, s.Outlook.Living...)
		all.Spreading = append(all.Spreading, s.Outlook.Spreading...)
	}
	all.Champions = best(all.Champions)
	slices.SortFunc(all.Living, func(a, b Specimen) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// State implements Run.
func (a *Archipelago) State() any { return &a.state }

// Close implements Run.
func (a *Archipelago) Close() {}
