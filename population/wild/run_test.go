package wild_test

import (
	"bytes"
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/world"
)

func newRun(t testing.TB, plan population.Plan, workers int) *wild.Run {
	t.Helper()
	w, err := wild.New(plan, workers)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func resume(t *testing.T, plan population.Plan, from population.Run, workers int) *wild.Run {
	t.Helper()
	state := packedtest.Encode(t, from.State())
	w, err := wild.Resume(plan, func(into any) error { return msgpack.Unmarshal(state, into) }, workers)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func TestWorkersResumingAndWatchingChangeNothing(t *testing.T) {
	plan := populationtest.Plan(16)
	plan.Settings.Mutation.Weight, plan.Settings.SpeciesDistance = 0.05, 0.03
	straight, broken := newRun(t, plan, 1), newRun(t, plan, 8)
	for leg := range 12 {
		for range 337 {
			straight.Step()
			for _, event := range broken.Step() {
				if event.Kind == world.Conceived && leg%2 == 0 {
					broken.Unhatched(event.ID)
				}
			}
		}
		if a, b := straight.TakeRecords(), broken.TakeRecords(); !reflect.DeepEqual(a, b) {
			t.Fatalf("leg %d: the records differ:\n%+v\n%+v", leg, a, b)
		}
		broken = resume(t, plan, broken, 1+leg%2)
		if !bytes.Equal(packedtest.Encode(t, straight.State()), packedtest.Encode(t, broken.State())) {
			t.Fatalf("leg %d: the states differ", leg)
		}
	}
	if p := straight.Progress(); p.Births < 5 || p.Deaths.Total() == 0 {
		t.Fatalf("too little happened to tell: %+v", p)
	}
}

func TestTheRecordsAccountForEveryone(t *testing.T) {
	w := newRun(t, populationtest.Plan(24), 0)
	populationtest.Live(w, 12)
	c, p := w.TakeRecords(), w.Progress()
	if len(c.Births) != 24+int(p.Births) || len(c.Births)-len(c.Deaths) != p.Population || p.Generations < 1 {
		t.Fatalf("%d births and %d deaths, but %+v", len(c.Births), len(c.Deaths), p)
	}
	if total := population.TotalDeaths(c.Censuses); len(c.Censuses) != 12 || !slices.Equal(total, p.Deaths) {
		t.Errorf("%d censuses count %v, but the run %v", len(c.Censuses), total, p.Deaths)
	}
	mutations := 0
	for _, b := range c.Births[24:] {
		mother, father := c.Births[b.Mother-1], c.Births[b.Father-1]
		if mother.Sex != genome.Female || father.Sex != genome.Male || b.Generation != 1+max(mother.Generation, father.Generation) {
			t.Errorf("%+v is no child of %+v and %+v", b.Pedigree, mother.Pedigree, father.Pedigree)
		}
		mutations += len(b.Mutations)
	}
	if mutations == 0 {
		t.Error("no birth has a mutation")
	}
	for _, d := range c.Deaths {
		seen := slices.DeleteFunc(slices.Clone(c.Births), func(b population.Birth) bool { return b.Mother != d.ID && b.Father != d.ID || b.Born > d.Step })
		if len(seen) != d.Offspring {
			t.Errorf("creature %d is credited with %d offspring, but lived to see %d", d.ID, d.Offspring, len(seen))
		}
	}
}

func TestNobodyIsReseededAfterExtinction(t *testing.T) {
	plan := populationtest.Plan(6)
	plan.Settings.World.Resources = world.Resources{Regrowth: 1}
	w := newRun(t, plan, 1)
	populationtest.Live(w, 5)
	if p := w.Progress(); !p.Extinct || p.Population != 0 || p.Deaths.Of("thirst")+p.Deaths.Of("starvation") < 4 {
		t.Errorf("a world without food or water gave %+v", p)
	}
	if len(w.Standings().Champions) == 0 {
		t.Error("no genome was kept")
	}
}

func TestACreatureMovesToAnotherRunWithItsEgg(t *testing.T) {
	from := newRun(t, populationtest.Plan(16), 1)
	var mother *wild.Member
	for mother == nil && !from.Progress().Extinct {
		for _, event := range from.Step() {
			if event.Kind == world.Conceived {
				mother = from.Inhabitant(event.Mother)
			}
		}
	}
	plan := populationtest.Plan(2)
	plan.Settings.World, _ = world.Named("garden")
	to, traveller := newRun(t, plan, 1), from.Copy(mother)
	arrived, err := to.Adopt(traveller)
	if err != nil {
		t.Fatal(err)
	}
	if arrived.Name != mother.Name || !reflect.DeepEqual(arrived.Creature.State(), mother.Creature.State()) {
		t.Error("she did not arrive as she left")
	}
	to = resume(t, plan, to, 1)
	populationtest.Live(to, 2)
	if !slices.ContainsFunc(to.Members(), func(m *wild.Member) bool {
		return m.Mother == arrived.ID && m.Genome.ID() == traveller.Embryo.ID()
	}) {
		t.Error("her egg did not hatch")
	}
}

func TestVisitorsAreSavedButNotCounted(t *testing.T) {
	plan := populationtest.Plan(2)
	w := newRun(t, plan, 1)
	if _, err := w.Invite("random"); err != nil {
		t.Fatal(err)
	}
	if w = resume(t, plan, w, 1); len(w.Visitors()) != 1 || w.World().Population() != 3 || w.Progress().Population != 2 {
		t.Fatalf("visitors %v among %d bodies", w.Visitors(), w.World().Population())
	}
	for len(w.Visitors()) > 0 {
		w.Step()
	}
	if c := w.TakeRecords(); len(c.Deaths) != 2+int(w.Progress().Births)-w.Progress().Population {
		t.Errorf("deaths %v", c.Deaths)
	}
}

func TestNamesAreOneShortLine(t *testing.T) {
	w := newRun(t, populationtest.Plan(2), 1)
	for _, name := range []string{" ", "two\nlines", strings.Repeat("é", population.MaxName+1), "\xff"} {
		if w.Rename(1, name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
	if err := w.Rename(1, " <script> "); err != nil || w.Member(1).Name != "<script>" {
		t.Errorf("got %q, %v", w.Member(1).Name, err)
	}
}

func TestAContestTellsTheFertileFromTheSterile(t *testing.T) {
	sterile := populationtest.Without(t, func(v genome.Value) bool {
		r, ok := v.(*genome.Receptor)
		return ok && r.Locus == genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.ReproductiveTissue, Site: genome.ConceptionSite}
	})
	// The sterile side's males are sound, so they leave none only if the sides are kept apart.
	offspring, err := wild.Contest(context.Background(), [2][]*genome.Genome{{sterile}, {creature.Founder()}}, populationtest.Plan(32), 0)
	if err != nil || offspring[0] != 0 || offspring[1] < 0.5 {
		t.Errorf("got %v, %v", offspring, err)
	}
}

func TestRacingToPubertyDoesNotPay(t *testing.T) {
	sides := [2][]*genome.Genome{{populationtest.Precocious(t)}, {creature.Founder()}}
	offspring, err := wild.Contest(context.Background(), sides, populationtest.Plan(40), 0)
	if err != nil || offspring[0] > offspring[1]/2 {
		t.Errorf("got %v, %v", offspring, err)
	}
}
