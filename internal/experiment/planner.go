package experiment

import (
	"fmt"
	"strings"

	"savannah/baseline/animat"
	"savannah/world"
)

// The animat starts inside a dead end that lies between it and its cave. Then
// the ways round both sides are walled off, and a gap opens far to the east.
var mazes = [...]struct {
	name string
	plan []string
}{
	{"dead end", []string{
		".....................",
		".....................",
		"..........C..........",
		".....................",
		".....................",
		".....................",
		"......#########......",
		"......#.......#......",
		"......#.......#......",
		"......#.......#......",
		"......#.......#......",
		"......#...S...#......",
		"......#.......#......",
		"......#.......#......",
		".....................",
		".....................",
		".....................",
		".....................",
		".....................",
		".....................",
		".....................",
	}},
	{"changed", []string{
		".....................",
		".....................",
		"..........C..........",
		".....................",
		".....................",
		".....................",
		"###################..",
		"......#.......#...#..",
		"......#.......#...#..",
		"......#.......#...#..",
		"......#.......#...#..",
		"......#...S...#...#..",
		"......#.......#...#..",
		"......#.......#...#..",
		"..................#..",
		"..................#..",
		"..................#..",
		"..............#####..",
		".....................",
		".....................",
		".....................",
	}},
}

const (
	mazeTrials   = 50 // in each maze, as in the paper's first
	longestTrial = 1000
)

var shownTrials = []int{1, 2, 3, 5, 10, 20, mazeTrials}

// trialSteps is how long each trial took in each maze.
type trialSteps [len(mazes)][mazeTrials]float64

func deadEnd(lab *laboratory) error {
	planned, err := measureEachSeed(lab, func(seed uint64) (trialSteps, error) { return runMazes(true, seed) })
	if err != nil {
		return err
	}
	unplanned, err := measureEachSeed(lab, func(seed uint64) (trialSteps, error) { return runMazes(false, seed) })
	if err != nil {
		return err
	}
	for m, maze := range mazes {
		table := Table{Title: fmt.Sprintf("Steps to the cave: %s (shortest %d)", maze.name, shortestWay(maze.plan)), Varied: "trial", ordered: true}
		var with, without [][]float64
		for _, trial := range shownTrials {
			steps := func(t trialSteps) float64 { return t[m][trial-1] }
			table.Conditions = append(table.Conditions, fmt.Sprint(trial))
			with, without = append(with, column(planned, steps)), append(without, column(unplanned, steps))
		}
		table.add("planner", with...)
		table.add("planner:planning=off", without...)
		lab.Tables = append(lab.Tables, table)
		last := len(with) - 1
		lab.judge([...]string{"The planner shortens its way out of a dead end.", "It replans when the dead end changes."}[m], 1,
			contrast{"first trial less last", with[0], with[last]}, contrast{"last without planning less with", without[last], with[last]})
	}
	return nil
}

// runMazes takes one animat through every trial of each maze in turn.
func runMazes(planning bool, seed uint64) (steps trialSteps, err error) {
	planner := animat.NewPlanner(seed, planning)
	for m, maze := range mazes {
		for trial := range mazeTrials {
			planner.ReturnToStart()
			watcher := &recordingMind{Mind: planner}
			mazeWorld, err := world.Maze(maze.plan, seed+uint64(m*mazeTrials+trial), watcher)
			if err != nil {
				return steps, err
			}
			// The step on which it lies down in the cave is not counted.
			for mazeWorld.Step(); watcher.action != world.Sleep && steps[m][trial] < longestTrial; mazeWorld.Step() {
				steps[m][trial]++
			}
		}
	}
	return steps, nil
}

// shortestWay counts the fewest moves from a plan's start to its cave.
func shortestWay(plan []string) int {
	squares, side := strings.Join(plan, ""), len(plan)
	start := strings.IndexByte(squares, world.MazeStart)
	queue := []world.Point{{X: start % side, Y: start / side}}
	moves := map[world.Point]int{queue[0]: 0}
	for ; plan[queue[0].Y][queue[0].X] != world.MazeCave; queue = queue[1:] {
		for d := range world.Direction(world.Directions) {
			next := queue[0].Step(d)
			if _, known := moves[next]; !known && min(next.X, next.Y) >= 0 && max(next.X, next.Y) < side && plan[next.Y][next.X] != world.MazeWall {
				moves[next], queue = moves[queue[0]]+1, append(queue, next)
			}
		}
	}
	return moves[queue[0]]
}
