package saves_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/internal/savestest"
	"savannah/world"
)

// future describes all of an individual, and then all that it goes on to do.
func future(in *population.Individual) string {
	c := in.Creature
	told := fmt.Sprintln(in.Name, c.State(), c.Vocabulary(), *in.Body, in.Embryo.ID())
	for step := range 200 {
		told += c.Act(savestest.FruitAtHand(step)).String()
	}
	return told + fmt.Sprint(c.State())
}

const importVariable = "SAVANNAH_TEST_IMPORT"

func TestACreatureIsTheSameInAnotherProcess(t *testing.T) {
	if path := os.Getenv(importVariable); path != "" {
		s, err := saves.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Println(future(s.Individual))
		return
	}
	untaught := creature.Hatch(creature.Founder(), genome.Female, 1)
	for doing, moment := range map[world.Action]func(*world.Senses){
		world.Sleep: func(s *world.Senses) {
			*s = world.Senses{}
			for _, sense := range []world.Sense{world.Always, world.Nightfall, world.Darkness, world.Den.Here(), world.Health, world.Cleanliness, world.SincePredator} {
				s.Levels[sense] = 255
			}
			copy(s.Levels[world.Fat:], []uint8{200, 200, 200, 200, 128})
		},
		world.EatCereal: func(s *world.Senses) {
			s.Levels[world.Cereal.Here()], s.Levels[world.Fruit.Here()], s.Levels[world.Pregnant] = 255, 0, 100
		},
	} {
		c, reached := savestest.Pupil(), false
		for step := 0; step < 500 && !reached; step++ {
			s := savestest.FruitAtHand(step)
			moment(s)
			reached = c.Act(s) == doing
		}
		if !reached || reflect.DeepEqual(c.Vocabulary(), untaught.Vocabulary()) {
			t.Fatalf("she came to %v: %v; her words are %v", doing, reached, c.Vocabulary())
		}
		body := world.NewBody(world.Female, c.Age())
		body.Action, body.Pregnancy = doing, world.Embryo{ID: 7, Mother: 1, Father: 2, Provision: world.One / 3}
		in := &population.Individual{Name: "Asha", Creature: c, Body: &body, Embryo: creature.Founder()}
		path := filepath.Join(t.TempDir(), "asha.creature")
		if err := saves.WriteCreature(path, saves.KeepExisting, in); err != nil {
			t.Fatal(err)
		}
		other := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		other.Env = append(os.Environ(), importVariable+"="+path)
		if out, err := other.Output(); err != nil || !strings.Contains(string(out), future(in)) {
			t.Errorf("exported doing %v, she is not the same: %v", doing, err)
		}
	}
}
