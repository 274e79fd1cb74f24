package world_test

import (
	"fmt"

	"savannah/world"
)

// sleeper never leaves its den.
type sleeper struct{}

func (sleeper) Act(*world.Senses) world.Action { return world.Sleep }

func ExampleLive() {
	life, err := world.Live(world.Standard(), 1, sleeper{})
	if err != nil {
		panic(err)
	}
	fmt.Println(life.Matings, "matings; died of", life.Cause)
	// Output: 0 matings; died of thirst
}

func ExampleWorld_Step() {
	w, err := world.New(world.Standard().Shared(20), 1)
	if err != nil {
		panic(err)
	}
	for i := range 20 {
		if _, err := w.Add(world.NewBody(world.Sex(i%2), 0), sleeper{}); err != nil {
			panic(err)
		}
	}
	deaths := 0
	for w.Population() > 0 {
		for _, event := range w.Step() {
			switch event.Kind {
			case world.HatchDue:
				// Here a breeder would cross the genomes of event.Mother and event.Father.
				if err := w.Hatch(event.ID, sleeper{}); err != nil {
					panic(err)
				}
			case world.Died:
				deaths++
			}
		}
	}
	fmt.Println(deaths, "deaths")
	// Output: 20 deaths
}

func ExampleStage() {
	thirsty := world.NewBody(world.Female, 0)
	thirsty.Stores[3] = 0.3 * world.One
	scene := world.Scene{Body: thirsty, Props: []world.Prop{{Thing: world.Water, Moves: 0}}}
	s, err := world.NewStage(false)
	if err != nil {
		panic(err)
	}
	if err := s.Set(scene, 1, sleeper{}); err != nil {
		panic(err)
	}
	body, _ := s.Actor()
	if err := s.Apply(world.Gesture{Kind: world.HandPet, Target: body.ID}); err != nil {
		panic(err)
	}
	s.Step()
	fmt.Println(body.Senses.Levels[world.Water.Here()] > 0, body.Senses.Levels[world.Petted])
	// Output: true 255
}
