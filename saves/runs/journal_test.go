package runs_test

import (
	"errors"
	"testing"

	"savannah/creature"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/internal/savestest"
	"savannah/world"
)

func steps(run *wild.Run, until int64) {
	for int64(run.World().Now()) < until {
		run.Step()
	}
}

func TestTheJournalReplaysAllThatWasDone(t *testing.T) {
	played := savestest.CreateRun(t)
	run := played.Run.(*wild.Run)
	adopt := func(n population.Individual) error { _, err := run.Adopt(n); return err }
	steps(run, 30)
	first, egg := run.Members()[0], population.Individual{Genome: creature.Founder()}
	_, err := run.Invite("free-flow")
	savestest.NoError(t, errors.Join(err, adopt(egg), adopt(egg), run.Rename(first.ID, "Kito")))
	savestest.NoError(t, run.World().Apply(world.Gesture{Kind: world.HandPet, Target: run.Members()[len(run.Members())-1].Body}))
	savestest.NoError(t, adopt(run.Copy(first)))
	_, err = run.Invite("random")
	steps(run, 60)
	savestest.NoError(t, errors.Join(err, played.Save()))

	// What a kill leaves unsaved is in neither the checkpoint nor the journal. The visitors go on as they would have.
	savestest.NoError(t, run.World().Apply(world.Gesture{Kind: world.HandSlap, Target: first.Body}))
	played = savestest.Reopen(t, played)
	steps(played.Run.(*wild.Run), 120)
	savestest.NoError(t, played.Save())

	journal, err := played.History.Journal()
	if savestest.NoError(t, err); len(journal) != 6 {
		t.Errorf("the journal is %+v", journal)
	}
	replayed := savestest.CreateRun(t)
	for _, in := range journal {
		steps(replayed.Run.(*wild.Run), in.Step)
		savestest.NoError(t, replayed.Run.(*wild.Run).Redo(in))
	}
	steps(replayed.Run.(*wild.Run), 120)
	if savestest.NoError(t, replayed.Save()); replayed.StateHash() != played.StateHash() {
		t.Error("the replayed run differs")
	}
}
