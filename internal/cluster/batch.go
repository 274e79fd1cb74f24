package cluster

import (
	"iter"

	"savannah/population"
	"savannah/world"
)

// The lives in one job. A job's messages cost about as much as one life.
const leastLives, mostLives = 4, 256

// batchSize is half of one core's share of the lives left, so that there are few
// messages and yet the cores finish together. Rounding keeps short trials whole,
// since each job hatches its minds anew.
func batchSize(left, cores int) int {
	half := left / (2 * max(cores, 1))
	return min(max(half-half%leastLives, leastLives), mostLives, left)
}

// batches cuts trials into pending jobs that fill in lives.
func batches(trials []population.Trial, lives [][]world.Life, cores func() int) iter.Seq[pendingJob] {
	return func(yield func(pendingJob) bool) {
		left := 0
		for _, trial := range trials {
			left += len(trial.Seeds)
		}
		for at, dealt := 0, 0; left > 0; {
			var pending pendingJob
			var places [][]world.Life
			for room := batchSize(left, cores()); room > 0; {
				part := trials[at]
				count := min(room, len(part.Seeds)-dealt)
				if part.Seeds = part.Seeds[dealt:][:count]; count > 0 {
					pending.Trials, places = append(pending.Trials, part), append(places, lives[at][dealt:][:count])
				}
				if room, left, dealt = room-count, left-count, dealt+count; dealt == len(trials[at].Seeds) {
					at, dealt = at+1, 0
				}
			}
			pending.deliver = func(r *result) {
				for i, place := range places {
					copy(place, r.Lives[i])
				}
			}
			if !yield(pending) {
				return
			}
		}
	}
}
