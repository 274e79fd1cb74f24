// Package world is the savannah of Tyrrell's thesis (1993): terrain, weather,
// animals, bodies, senses, maps and actions. One engine runs both his lone life
// and a shared map on which creatures are each other's mates. It knows no
// genome, and the same seed gives the same state on any processor and with any
// number of workers.
//
// By task:
//
//   - Write a mind: [Mind], [Senses], [Sense], [Field], [Action]; with a
//     chemistry, [Organism] and [Physiology].
//   - Choose a world: [Named], [Standard], [Settings], [Settings.Shared].
//   - Score a mind: [Live] with its [Luck], or a step at a time with [NewLone] and [Ended].
//   - Run a population: [New], [NewBody], [World.Add], [World.Step], [Event],
//     [World.Hatch], [World.Remove], [World.UseWorkers].
//   - Build a body: [Anatomy], [StandardAnatomy].
//   - Watch: [World.Square], [World.Animals], [World.Bodies], [World.Body],
//     [World.Items], [World.Now], [World.Weather], [World.Trace].
//   - Reach in: [World.Apply], [Gesture], [World.TakeGestures], [World.Replay].
//   - Set up a lesson or a test: [NewStage] and [Stage.Set], [Maze].
//   - Ho's valley, the world "valley": [Valley], [Landform], [World.Winter], [Fatigue], [Rays].
//   - Colours, and the world "berries": [Colour], [Senses.ColourToward], [Coloured], [World.FoodColour], [World.Poisonous].
//   - The plains: [Build], [Built], [Gut], [Meals], [World.BuildsBodies], [Carrion].
//   - Save: [World.State], [Restore].
//
// The schedule of a step is in step.go. What differs between worlds is behind
// four interfaces, in habitat.go, society.go, ecology.go and courtship.go, and a food is a
// row of a table (food.go). Constants are in thesis.go (Tyrrell's), calibrated.go
// (those that he leaves open), shared.go (the shared savannah's), tending.go
// (the garden's), berries.go, plains.go and valley.go.
//
// # Adding to the engine
//
//   - A food is a row in its habitat's table, which planting, regrowth, toxins and eating all
//     read. It is sensed in the field of the terrain that bears it.
//   - A habitat is a type, which can embed another, and a row in presets. Saved settings choose
//     it by its habitatName, because users may rename their worlds. extension_test.go adds a
//     food and a habitat, and lives in them.
//   - A fixed feature is a Terrain and its row in terrains, placed by a habitat's layOut.
//   - An animal or an item is a Species or an item kind, its mark in grid.go, and its row in
//     allSpeciesRules.
//   - A sense or an action is a name in senses.go or action.go. Fill it in perceive, or carry
//     it out in act or contest.
//
// A new world must not take numbers from the random streams of the frozen ones, or their lives change.
package world
