package cluster

import (
	"testing"

	"savannah/creature"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/world"
)

// BenchmarkParcels gives the size of a typical job and of its result, and the
// time that the coordinator takes to pack the one and unpack the other.
func BenchmarkParcels(b *testing.B) {
	lives := func(count int) job {
		return job{Trials: []population.Trial{{Mind: population.GenomeCandidate(creature.Founder()), World: world.Standard(), Seeds: population.Seeds(1, count)}}}
	}
	b.Run("least-lives", func(b *testing.B) { measureParcels(b, lives(leastLives)) })
	b.Run("most-lives", func(b *testing.B) { measureParcels(b, lives(mostLives)) })
	b.Run("island", func(b *testing.B) {
		plan := populationtest.Plan(population.DefaultPopulation)
		plan.Islands = population.IslandsOf(2)
		spell := islands.Job{Plan: plan, Island: 1, LastDay: plan.Islands.MigrateEvery}
		ends, err := Local{}.Execute(b.Context(), []islands.Job{spell})
		if err != nil {
			b.Fatal(err)
		}
		spell.State, spell.LastDay = ends[0].State, 2*spell.LastDay
		measureParcels(b, job{Spells: []islands.Job{spell}})
	})
}

func measureParcels(b *testing.B, j job) {
	question, err := pack(&j)
	if err != nil {
		b.Fatal(err)
	}
	r, err := carryOut(b.Context(), question)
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
