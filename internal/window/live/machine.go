package live

import (
	"savannah/creature"
	"savannah/world"
)

// PlaceMachine puts the teaching machine on a square, to name in turn all that a creature can have a word for.
func (r *Run) PlaceMachine(at world.Point) { r.post(func(g *game) { g.placeMachine(at) }) }

// PlaceMachineNearDen sets the machine on open grass to one side of a new run's
// busiest den, just too far to be heard there, where it would let nobody rest.
func (r *Run) PlaceMachineNearDen() {
	const beyondEarshot = world.Earshot + 1
	r.post(func(g *game) {
		home := g.snapshot().Home()
		for _, down := range []int{0, -1, 1, -2, 2, -3, 3} {
			for _, across := range []int{-beyondEarshot, beyondEarshot} {
				at := world.Point{X: home.X + across, Y: home.Y + down}
				if square, _ := g.world.Square(at); square.Terrain == world.Grass {
					g.placeMachine(at)
					return
				}
			}
		}
	})
}

func (g *game) placeMachine(at world.Point) {
	teach := world.Gesture{Kind: world.HandTeach, At: at}
	for _, meaning := range creature.Meanings() {
		teach.Lessons = append(teach.Lessons, world.Utterance{Words: [2]world.Word{{Text: meaning, Shown: meaning}}})
	}
	wasOut := !g.world.Hand().Present
	if g.apply("set up the machine", teach) && wasOut {
		g.removeHand()
	}
}
