package population

import "savannah/world"

// The minds in a run's fitness, apart from the baselines.
const (
	BroodMind    = "brood"
	ChampionMind = "champion"
)

// Fitness is one mind's score in one generation of breeding by trial. The
// champion of the first generation is the founder.
type Fitness struct {
	Generation int // 0 for a baseline
	Mind       string
	Lives      int
	Score      Estimate // by FitnessIn the run's world
}

// NewFitness enters a scorecard under a mind's name.
func NewFitness(generation int, mind string, card Scorecard, in world.Settings) Fitness {
	f := Fitness{Generation: generation, Mind: mind, Score: card.Fitness(in)}
	for _, deaths := range card.Deaths {
		f.Lives += deaths
	}
	return f
}

// TrialScores is where breeding by trial stands, in mean fitness a life.
type TrialScores struct {
	Brood        float64 `msgpack:"Brood" json:"brood"`
	Champion     float64 `msgpack:"Champion" json:"champion"`
	Founder      float64 `msgpack:"Founder" json:"founder"`
	Baseline     float64 `msgpack:"Baseline" json:"baseline"` // the best of them
	BaselineName string  `msgpack:"BaselineName" json:"baseline_name"`
	Unit         string  `msgpack:"Unit" json:"unit"`   // matings, or days in the valley
	Lives        int64   `msgpack:"Lives" json:"lives"` // of all the genomes so far
}
