package islands_test

import (
	"bytes"
	"context"
	"reflect"
	"slices"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/genome"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/population/wild"
)

func islandPlan(size int, founders ...*genome.Genome) population.Plan {
	plan := populationtest.Plan(size, founders...)
	plan.Islands = population.Islands{Count: 3, MigrateEvery: 2, Migrants: 3}
	return plan
}

func newRun(t *testing.T, plan population.Plan, workers int) *islands.Run {
	t.Helper()
	a, err := islands.New(plan, workers)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func liveUntil(t *testing.T, a *islands.Run, day int) {
	t.Helper()
	for a.PauseAt(day); a.Progress().Days < day && !a.Progress().Extinct; {
		if err := a.Advance(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestIslandsDoNotDependOnWorkersOrPauses(t *testing.T) {
	plan := islandPlan(8)
	straight, paused := newRun(t, plan, 1), newRun(t, plan, 7)
	liveUntil(t, straight, 5)
	for day := 1; day <= 4; day++ {
		liveUntil(t, paused, day)
	}
	// On day 4 there are migrants in transit.
	saved := packedtest.Encode(t, paused.State())
	resumed, err := islands.Resume(plan, func(into any) error { return msgpack.Unmarshal(saved, into) }, 2)
	if err != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if resumed.Advance(cancelled) == nil {
		t.Error("a cancelled job succeeded")
	}
	liveUntil(t, paused, 5)
	liveUntil(t, resumed, 5)
	for name, other := range map[string]population.Run{"paused": paused, "resumed": resumed} {
		if !bytes.Equal(packedtest.Encode(t, straight.State()), packedtest.Encode(t, other.State())) {
			t.Errorf("the %s run's state differs", name)
		}
	}
	if !reflect.DeepEqual(straight.TakeRecords(), paused.TakeRecords()) {
		t.Error("the paused run's records differ")
	}
}

func TestMigrantsKeepTheirIdentityAndBreedAbroad(t *testing.T) {
	a := newRun(t, islandPlan(10), 0)
	liveUntil(t, a, 8)
	c := a.TakeRecords()
	birthplace := func(id population.ID) int { return int(id-1)%3 + 1 }
	born, mixed := map[population.ID]bool{population.Nobody: true}, 0
	for _, b := range c.Births {
		if born[b.ID] || !born[b.Mother] || !born[b.Father] || b.ID <= max(b.Mother, b.Father) {
			t.Fatalf("%+v is born twice, or before a parent", b.Pedigree)
		}
		if born[b.ID] = true; b.Father != population.Nobody && birthplace(b.Father) != birthplace(b.ID) {
			mixed++
		}
	}
	if mixed == 0 {
		t.Error("no migrant became a father")
	}
	alive := len(c.Births) - len(c.Deaths)
	if last := c.Censuses[len(c.Censuses)-1]; last.Population != alive || a.Progress().Population != alive || len(a.Standings().Living) != alive {
		t.Errorf("%d were born and not buried, but the census has %d and the progress %d", alive, last.Population, a.Progress().Population)
	}
	routes := map[[2]int]bool{}
	for _, m := range c.Migrations {
		if routes[[2]int{m.From, m.To}] = true; m.Day%2 != 0 || m.From == m.To {
			t.Errorf("%+v is off the timetable", m)
		}
	}
	if len(routes) != 6 {
		t.Errorf("the routes taken are %v; every pair should trade both ways", routes)
	}
	latest := c.Migrations[len(c.Migrations)-1]
	home, err := a.Home(latest.Creature)
	if err != nil {
		t.Fatal(err)
	}
	defer home.Close()
	natives := slices.ContainsFunc(home.Members(), func(m *wild.Member) bool { return birthplace(m.ID) == latest.To })
	if home.Member(latest.Creature) == nil || !natives {
		t.Errorf("%+v did not land", latest)
	}
}

func TestIslandsDieOutOnTheDayOfTheLastDeath(t *testing.T) {
	helpless := populationtest.Without(t, func(v genome.Value) bool { _, link := v.(*genome.Link); return link })
	plan := islandPlan(2, helpless)
	plan.Islands.MigrateEvery = 12
	a := newRun(t, plan, 0)
	liveUntil(t, a, 12)
	c := a.TakeRecords()
	lastDay := population.DayOf(c.Deaths[len(c.Deaths)-1].Step - 1)
	if p := a.Progress(); !p.Extinct || p.Days != lastDay || len(c.Censuses) != lastDay || len(c.Islands) != 3*lastDay {
		t.Errorf("the last died on day %d, but there are %d censuses and the progress is %+v", lastDay, len(c.Censuses), p)
	}
	if counted := population.TotalDeaths(c.Censuses).Total(); counted != int64(len(c.Deaths)) {
		t.Errorf("the censuses count %d of %d deaths", counted, len(c.Deaths))
	}
}
