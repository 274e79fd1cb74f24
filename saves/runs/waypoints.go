package runs

import (
	"slices"

	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

// waypoint is a checkpoint from which a run's later days can be lived again.
type waypoint struct {
	Serial  int     `msgpack:"Serial"`
	Step    int64   `msgpack:"Step"`
	Seconds float64 `msgpack:"Seconds"` // that the run had taken by then
}

// A run keeps as many waypoints as fit in some bytes, within these bounds, but none so close as to save little.
const (
	waypointBytes                  = 256 << 20
	fewestWaypoints, mostWaypoints = 12, 64
	leastGapSeconds                = 120
)

// stepOf is how far a run by nature has come.
func stepOf(run population.Run) int64 {
	if run, ok := run.(*wild.Run); ok {
		return int64(run.World().Now())
	}
	return int64(run.Progress().Days) * world.DaySteps
}

// thin drops, one at a time, the waypoint whose loss leaves the shortest gap, so
// that they stay evenly spread. The first and the newest few always stay.
func thin(all []waypoint, bytesEach int64) []waypoint {
	all = slices.Clone(all)
	most := int(min(max(waypointBytes/max(bytesEach, 1), fewestWaypoints), mostWaypoints))
	gap := func(i int) float64 { return all[i+1].Seconds - all[i-1].Seconds }
	for len(all) > 1+keptCheckpoints {
		least := 1
		for i := 2; i < len(all)-keptCheckpoints; i++ {
			if gap(i) < gap(least) {
				least = i
			}
		}
		if len(all) <= most && gap(least) > leastGapSeconds {
			break
		}
		all = slices.Delete(all, least, least+1)
	}
	return all
}

// addWaypoint enters a checkpoint in its own list. A run by trial has no days to go back to.
func (c *checkpoint) addWaypoint(bytesEach int64) {
	if c.Plan.By == population.ByNature {
		c.Waypoints = thin(append(slices.Clip(c.Waypoints), waypoint{c.serial, stepOf(c.run), c.Seconds}), bytesEach)
	}
}
