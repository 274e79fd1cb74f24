package report_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"savannah/genome"
	"savannah/internal/breeding"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/saves/tables"
)

// invent makes up a past, in the proportions of a real night.
func invent(births int) (past population.Records) {
	const alive, daily, speciesDays = 200, 40, 300
	random := rand.New(rand.NewPCG(1, 2))
	for i := alive; i < births; i++ {
		id, day := population.ID(i+1), i/daily
		species, change := population.SpeciesID(2+day/speciesDays), population.Change{Gene: "link 1", Words: fmt.Sprint("water now excites drink by ", i)}
		b := population.Birth{Mutations: []population.Change{change, change}, Pedigree: population.Pedigree{
			ID: id, Name: "Kito", Sex: 1, Mother: id - 1 - population.ID(random.IntN(alive)), Father: id - 1, Species: species, Origin: population.Hatched, Born: int64(day) * 500,
		}}
		past.Births = append(past.Births, b)
		past.Deaths = append(past.Deaths, population.Death{ID: id - alive, Step: b.Born, Cause: "thirst"})
		if i%(daily*speciesDays) == 0 || i == alive {
			past.Species = append(past.Species, population.Species{ID: species, Name: "Shy loper", Creature: id, Day: day})
		}
		if i%daily == 0 {
			census := population.Census{Day: day, Population: alive, Species: []population.Headcount{{Species: species, Population: alive}}}
			for cause := range 8 {
				census.Deaths.Add(fmt.Sprint("cause ", cause), 5)
			}
			past.Censuses = append(past.Censuses, census)
			past.Sweeps = append(past.Sweeps, population.Sweep{Change: change, Creature: id, Half: day, Share: 1})
		}
	}
	return past
}

// The founders are of enough kinds for the report to watch all the lives that it ever does.
func BenchmarkAMillionBirths(b *testing.B) {
	var founders []*genome.Genome
	for shift := range int8(5) {
		founders = append(founders, populationtest.Built(b, genome.Build{genome.Legs: 1 + shift}))
	}
	f := create(b, populationtest.Plan(200, founders...))
	must(b, f.History.Add(new(invent(1_000_000))))
	must(b, f.Save())
	for name, effort := range map[string]breeding.Effort{"page": {}, "report": breeding.UsualEffort()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := breeding.WriteReport(b.Context(), f.Snapshot, f.Dir, effort, 0)
				must(b, err)
			}
		})
	}
	b.Run("export", func(b *testing.B) {
		for b.Loop() {
			must(b, tables.WritePedigree(io.Discard, f.Snapshot))
			must(b, tables.WriteNewick(io.Discard, f.Snapshot))
		}
	})
}
