package wild_test

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/populationtest"
)

func TestExtremeMutantsBreedAndResumeOnThePlains(t *testing.T) {
	founders := []*genome.Genome{creature.Founder()}
	for feature := range genome.FeatureCount {
		for _, shift := range []int8{-128, 127} {
			var build genome.Build
			build[feature] = shift
			founders = append(founders, populationtest.Built(t, build))
		}
	}
	plan := populationtest.PlainsPlan(2*len(founders), founders...)
	plan.Settings.Mutation.Trait = 1
	straight, broken := newRun(t, plan, 1), newRun(t, plan, 3)
	var last population.Census
	for range 4 {
		populationtest.Live(straight, 1)
		populationtest.Live(broken, 1)
		a, b := straight.TakeRecords(), broken.TakeRecords()
		broken, last = resume(t, plan, broken, 2), a.Censuses[0]
		if !reflect.DeepEqual(a, b) || !bytes.Equal(packedtest.Encode(t, straight.State()), packedtest.Encode(t, broken.State())) {
			t.Fatalf("the runs differ on day %d", last.Day)
		}
	}
	if diet := last.Species[0].Diet(); straight.Progress().Births == 0 || diet.Fruit == 0 || diet.Cereal == 0 {
		t.Errorf("%d births, on a diet of %+v", straight.Progress().Births, diet)
	}
}

func TestMostChildrenOfUnlikeParentsDifferFromBoth(t *testing.T) {
	parent := func(looks genome.Looks) *genome.Genome {
		g, err := populationtest.Built(t, looks.Build).WithLooks(looks)
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	mother := parent(genome.Looks{Colour: [3]uint8{170, 40, 220}, Build: genome.Build{genome.BodySize: 90, genome.Teeth: 90}})
	father := parent(genome.Looks{Colour: [3]uint8{250, 160, 100}, Build: genome.Build{genome.BodySize: -60, genome.Legs: 90}})
	// A fifth of the gap between the parents, in a pigment or a part, is plain to see.
	unlike := func(a, b genome.Looks) bool {
		far := func(x, y int) bool { return max(x-y, y-x) >= 24 }
		return far(int(a.Colour[1]), int(b.Colour[1])) || far(int(a.Build[genome.BodySize]), int(b.Build[genome.BodySize]))
	}
	random, between := rand.New(rand.NewPCG(1, 2)), 0
	for range 60 {
		child, _ := genome.Cross(mother, father, genome.Rates{}, random)
		if looks := child.Looks(genome.Female); unlike(looks, mother.Looks(genome.Female)) && unlike(looks, father.Looks(genome.Female)) {
			between++
		}
	}
	if t.Logf("%d of 60 differ from both parents", between); between <= 40 {
		t.Fail()
	}
}

func TestSpeciesAreThoseThatKeepApart(t *testing.T) {
	species := func(apart int8) population.Headcounts {
		grazer := populationtest.Built(t, genome.Build{genome.FruitGut: -apart, genome.MeatGut: -12})
		picker := populationtest.Built(t, genome.Build{genome.CerealGut: -apart, genome.MeatGut: -12})
		run := newRun(t, populationtest.PlainsPlan(60, grazer, picker), 1)
		populationtest.Live(run, 6)
		return run.Survey().Headcounts
	}
	if alike := species(8); len(alike) != 1 {
		t.Errorf("guts that hardly differ make %d species", len(alike))
	}
	two := species(48)
	if len(two) != 2 || max(two[0].Diet().Cereal, two[1].Diet().Cereal) < 0.9 || max(two[0].Diet().Fruit, two[1].Diet().Fruit) < 0.9 {
		t.Errorf("grazers and fruit eaters make %+v", two)
	}
}
