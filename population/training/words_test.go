package training_test

import (
	"testing"

	"savannah/creature"
	"savannah/world"
)

func TestAWordPassesFromOneCreatureToAnother(t *testing.T) {
	garden, err := world.Named("garden")
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(garden.Shared(4), 1)
	if err != nil {
		t.Fatal(err)
	}
	teacher, pupil := founder(0, 1), founder(1, 2)
	for _, meaning := range creature.Meanings() {
		teacher.Act(&world.Senses{Heard: world.Utterance{Speaker: world.SpeakerMachine, Words: [2]world.Word{{Text: "my-" + meaning, Shown: meaning}}}})
	}
	for _, c := range []*creature.Creature{teacher, pupil} {
		if _, err := w.AddAt(world.Point{X: 12, Y: 12}, world.NewBody(c.BodySex(), 0), c); err != nil {
			t.Fatal(err)
		}
	}
	for range 4 * world.DaySteps {
		w.Step()
	}
	for _, entry := range pupil.Vocabulary() {
		if entry.Known() && entry.Word == "my-"+entry.Meaning {
			return
		}
	}
	t.Errorf("the pupil knows %v", pupil.Vocabulary())
}
