package population

import (
	"savannah/world"
)

// DayOf is the day, counting from 1, in which a step falls.
func DayOf(step int64) int { return int(step/world.DaySteps) + 1 }

// Census describes a population at the end of one day.
type Census struct {
	Day        int
	Population int
	Eggs       int
	Births     int
	Deaths     DeathCounts
	Lifespan   float64 // mean days lived by those that died; 0 if none did
	Generation float64 // counted within the run; this and the next two are means over the living
	Genes      float64
	Neurons    float64
	Diversity  float64 // mean genetic distance between two of the living
	Species    Headcounts
}
