package wild_test

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

func petGarden(t *testing.T, extraDays int) *wild.Run {
	t.Helper()
	garden, err := world.Named("garden")
	if err != nil {
		t.Fatal(err)
	}
	garden.Life.ExtraDays, garden.Life.Arranged = extraDays, true
	plan := population.Plan{By: population.ByNature, Seed: 3, Settings: population.SettingsFor(garden), Founders: []*genome.Genome{creature.Founder()}}
	plan.Settings.Population = 4
	run, err := wild.New(plan, 1)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(run.Close)
	return run
}

func TestExtraDaysLengthenLivesUnequally(t *testing.T) {
	const extra = 6
	run := petGarden(t, extra)
	for !run.Progress().Extinct {
		run.Step()
	}
	ends, usual := map[int64]bool{}, int64(creature.Milestones(creature.Founder(), genome.Male)[genome.Dead])
	for _, death := range run.TakeRecords().Deaths {
		if ends[death.Step] = true; death.Stage > genome.Adult && (death.Step < world.LifeSteps || death.Step > usual+2*extra*world.DaySteps) {
			t.Errorf("a life ended at step %d", death.Step)
		}
	}
	if len(ends) != 4 || run.Progress().Births > 0 {
		t.Errorf("the lives ended at %v, after %d births that nobody arranged", ends, run.Progress().Births)
	}
}

func TestCareIsDoneAgainFromTheJournal(t *testing.T) {
	run, twin := petGarden(t, 6), petGarden(t, 6)
	pair := population.Care{Kind: population.Pair, Creature: 1, Mate: 2}
	if run.Care(pair) == nil {
		t.Error("two babies were paired")
	}
	script := map[int64][]population.Care{1500: {
		pair, {Kind: population.Inject, Creature: 2, Chemical: genome.Ageing, Amount: 9}, {Kind: population.Treat, Creature: 1, Remedy: world.Tonic},
		{Kind: population.SendAway, Creature: 3}, {Kind: population.Favour, Creature: 1},
	}}
	for step := range int64(2200) {
		for _, care := range script[step] {
			if err := run.Care(care); err != nil {
				t.Fatal(err)
			}
		}
		for _, in := range run.TakeRecords().Inputs {
			if err := twin.Redo(in); err != nil {
				t.Fatal(err)
			}
		}
		run.Step()
		twin.Step()
	}
	child := run.Member(5)
	if child == nil || child.Mother != 2 || child.Father != 1 || run.Member(3) != nil {
		t.Fatalf("the child is %v, and %d live", child, len(run.Members()))
	}
	for i, m := range run.Members() {
		if other := twin.Members()[i]; other.ID != m.ID || other.Creature.Chemicals() != m.Creature.Chemicals() {
			t.Errorf("%s differs when the journal is done again", m.Name)
		}
	}
}
