package cluster

import (
	"testing"

	"savannah/creature"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/world"
)

// BenchmarkPayloads gives the size of a typical job and of its result, and the
// time that the coordinator takes to pack the one and unpack the other.
func BenchmarkPayloads(b *testing.B) {
	lives := func(count int) job {
		return job{Trials: []population.Trial{{Mind: population.GenomeCandidate(creature.Founder()), World: world.Standard(), Seeds: population.Seeds(1, count)}}}
	}
	b.Run("least-lives", func(b *testing.B) { measurePayloads(b, lives(leastLives)) })
	b.Run("most-lives", func(b *testing.B) { measurePayloads(b, lives(mostLives)) })
	b.Run("island", func(b *testing.B) {
		plan := populationtest.Plan(population.DefaultPopulation)
		plan.Islands = population.IslandsOf(2)
		island := islands.Job{Plan: plan, Island: 1, LastDay: plan.Islands.MigrateEvery}
		results, err := Local{}.Execute(b.Context(), []islands.Job{island})
		if err != nil {
			b.Fatal(err)
		}
		island.State, island.LastDay = results[0].State, 2*island.LastDay
		measurePayloads(b, job{Islands: []islands.Job{island}})
	})
}

func measurePayloads(b *testing.B, j job) {
	question, err := pack(&j)
	if err != nil {
		b.Fatal(err)
	}
	r, err := execute(b.Context(), question)
	if err != nil {
		b.Fatal(err)
	}
	answer, err := pack(&r)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if question, err = pack(&j); err != nil {
			b.Fatal(err)
		}
		if _, err := j.read(answer); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(question))/1000, "job-kB")
	b.ReportMetric(float64(len(answer))/1000, "result-kB")
}
