package wild

import (
	"context"
	"slices"

	"savannah/baseline"
	"savannah/genome"
	"savannah/population"
	"savannah/world"
)

// genomesScored is how many of one side's genomes share its lone lives.
const genomesScored = 24

// Effort is how much simulating a Comparison may do.
type Effort struct {
	Contests    int // fresh worlds
	Contestants int // creatures in each
	Lives       int // lone lives of each mind
}

// Comparison sets a run's descendants against its founders and the baselines.
type Comparison struct {
	Effort                Effort
	Descendants, Founders population.Estimate // offspring each, in the contests
	Scores                []MindScore
}

// MindScore is one mind's matings in the lone lives of the standard world.
type MindScore struct {
	Mind     string
	Baseline bool
	Matings  population.Estimate
}

// Compare plays the contests and lives, on seeds that the run never met.
func Compare(ctx context.Context, plan population.Plan, standings population.Standings, effort Effort, workers int) (Comparison, error) {
	var descendants []*genome.Genome
	for _, s := range population.Sample(standings.Living, max(effort.Contestants/4, genomesScored)) {
		descendants = append(descendants, s.Genome)
	}
	if len(descendants) == 0 {
		return Comparison{}, nil
	}
	c, contest := Comparison{Effort: effort}, plan
	contest.Settings.Population, contest.Settings.World.Size = effort.Contestants, 0
	var sides [2][]float64
	for _, contest.Seed = range population.Seeds(^plan.Seed, effort.Contests) {
		offspring, err := Contest(ctx, [2][]*genome.Genome{descendants, plan.Founders}, contest, workers)
		if err != nil {
			return Comparison{}, err
		}
		sides[0], sides[1] = append(sides[0], offspring[0]), append(sides[1], offspring[1])
	}
	c.Descendants, c.Founders = population.NewEstimate(sides[0]), population.NewEstimate(sides[1])
	if effort.Lives == 0 {
		return c, nil
	}
	minds := []mindGroup{{"descendants", candidates(descendants, plan)}, {"founders", candidates(plan.Founders, plan)}}
	for _, name := range baseline.Names() {
		minds = append(minds, mindGroup{name, []population.Candidate{{Baseline: name}}})
	}
	seeds := population.Seeds(^plan.Seed, effort.Lives)
	for _, mind := range minds {
		score, err := mind.score(ctx, seeds, workers)
		if err != nil {
			return Comparison{}, err
		}
		c.Scores = append(c.Scores, score)
	}
	return c, nil
}

// mindGroup is one or more minds that are scored as one.
type mindGroup struct {
	name  string
	minds []population.Candidate
}

func candidates(genomes []*genome.Genome, plan population.Plan) (minds []population.Candidate) {
	for _, g := range population.Sample(genomes, genomesScored) {
		mind := population.GenomeCandidate(g)
		mind.NoLearning = plan.NoLearning
		minds = append(minds, mind)
	}
	return minds
}

func (c mindGroup) score(ctx context.Context, seeds []uint64, workers int) (MindScore, error) {
	trials := make([]population.Trial, len(c.minds))
	for i, mind := range c.minds {
		trials[i] = population.Trial{Mind: mind, World: world.Standard(), Seeds: seeds[i*len(seeds)/len(trials) : (i+1)*len(seeds)/len(trials)]}
	}
	lives, err := population.Runner{Workers: workers}.Score(ctx, trials)
	return MindScore{c.name, c.minds[0].Baseline != "", population.NewScorecard(slices.Concat(lives...)).Matings}, err
}
