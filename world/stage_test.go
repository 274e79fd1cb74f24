package world

import (
	"reflect"
	"testing"
)

func staged(scene Scene, seed uint64, mind Mind) *Stage {
	s := must(NewStage(false))
	if err := s.Set(scene, seed, mind); err != nil {
		panic(err)
	}
	return s
}

func TestAPropIsSeenOnAnySideAndDoesNoHarm(t *testing.T) {
	s, body := must(NewStage(false)), NewBody(Female, 100)
	body.Stores[0] = 0.3 * One
	for thing := Water; thing <= Machine; thing++ {
		sides := map[Point]bool{}
		for seed := range uint64(10) {
			err := s.Set(Scene{Body: body, Props: []Prop{{Thing: thing, Moves: 1}}}, seed, &puppet{LookAround, unhindered})
			if expect(t, (err != nil) == (thing == Edge), "only the edge refused", thing, err); err != nil {
				continue
			}
			s.Step()
			b, _ := s.Actor()
			at, _ := s.Prop(0)
			if b.Senses.Levels[thing.Toward(b.At.Bearing(at))] > 60 {
				sides[at] = true
			}
			for range 30 {
				s.Step()
			}
			now, there := s.Prop(0)
			expect(t, there && now == at, "a prop that stays", thing)
			expect(t, b.Injury == 0 && b.Health > 0.95*One && b.Stores[0] < 0.3*One, "a safe scene with the body given", thing)
		}
		expect(t, len(sides) >= 3 || thing == Edge, "seen on several sides", thing, sides)
	}
	expect(t, s.Set(Scene{Body: body, Props: []Prop{{Thing: Water}, {Thing: Den}}}, 1, forager{}) != nil, "one terrain to a square")
}

func TestASceneDoesNotDependOnThoseBeforeIt(t *testing.T) {
	for _, valley := range []bool{false, true} {
		used := must(NewStage(valley))
		for thing := range Machine {
			if thing == Edge {
				continue
			}
			scene := Scene{Body: NewBody(Male, 0), Props: []Prop{{Thing: thing, Moves: 1}}, Cover: thing%2 == 0, Company: thing%3 == 0}
			fresh := must(NewStage(valley))
			for _, s := range []*Stage{used, fresh} {
				check(t, s.Set(scene, uint64(thing), fidget{}))
				for range 60 {
					s.Step()
				}
			}
			expect(t, reflect.DeepEqual(used.actor.Body, fresh.actor.Body), "the same body", thing)
			expect(t, reflect.DeepEqual(used.grid.squares, fresh.grid.squares) && reflect.DeepEqual(used.grid.Marks, fresh.grid.Marks), "the same land", thing)
		}
	}
}

func TestAMorselSickensNoSatedBody(t *testing.T) {
	for thing, action := range map[Field]Action{Fruit: EatFruit, Cereal: EatCereal, Prey: Pounce} {
		body := NewBody(Male, 0)
		body.Stores = Stores{0.62 * One, 0.62 * One, 0.62 * One, 0.62 * One}
		s, meals := staged(Scene{Body: body, Props: []Prop{{Thing: thing}}}, 1, &puppet{action, unhindered}), 0
		for range 5 {
			s.Step()
			meals += int(min(1, *s.actor.felt(Ate)))
			expect(t, *s.actor.felt(Sickened) == 0, "no surfeit", thing)
		}
		expect(t, meals == 1, "one meal", thing, meals)
	}
}
