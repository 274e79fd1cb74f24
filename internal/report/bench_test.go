package report_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"savannah/internal/report"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves/tables"
)

// invented is a run with a made-up past, in the proportions of a real night.
type invented struct {
	population.Run
	past      population.Records
	standings population.Standings
}

func (r *invented) TakeRecords() population.Records { return r.past }
func (r *invented) Standings() population.Standings { return r.standings }

func invent(run population.Run, births int) *invented {
	const alive, daily, speciesDays = 200, 40, 300
	r, random := &invented{Run: run}, rand.New(rand.NewPCG(1, 2))
	for i := alive; i < births; i++ {
		id, day := population.ID(i+1), i/daily
		species, change := population.SpeciesID(2+day/speciesDays), population.Change{Gene: "link 1", Words: fmt.Sprint("water now excites drink by ", i)}
		b := population.Birth{Mutations: []population.Change{change, change}, Pedigree: population.Pedigree{
			ID: id, Name: "Kito", Sex: 1, Mother: id - 1 - population.ID(random.IntN(alive)), Father: id - 1, Species: species, Born: int64(day) * 500,
		}}
		r.past.Births = append(r.past.Births, b)
		r.past.Deaths = append(r.past.Deaths, population.Death{ID: id - alive, Step: b.Born, Cause: "thirst"})
		if i%(daily*speciesDays) == 0 || i == alive {
			r.past.Species = append(r.past.Species, population.Species{ID: species, Name: "Shy loper", Creature: id, Day: day})
		}
		if i%daily == 0 {
			census := population.Census{Day: day, Population: alive, Species: []population.Headcount{{Species: species, Population: alive}}}
			for cause := range 8 {
				census.Deaths.Add(fmt.Sprint("cause ", cause), 5)
			}
			r.past.Censuses = append(r.past.Censuses, census)
			r.past.Sweeps = append(r.past.Sweeps, population.Sweep{Change: change, Creature: id, Half: day, Share: 1})
		}
		if i >= births-alive {
			r.standings.Living = append(r.standings.Living, population.Profile{Pedigree: b.Pedigree})
		}
	}
	r.standings.Champions = r.standings.Living[:5]
	return r
}

func BenchmarkAMillionBirths(b *testing.B) {
	f := create(b, populationtest.Plan(200))
	f.Run = invent(f.Run, 1_000_000)
	must(b, f.Save())
	b.Run("report", func(b *testing.B) {
		for b.Loop() {
			must(b, report.Write(io.Discard, f.Snapshot, wild.Comparison{}))
		}
	})
	b.Run("export", func(b *testing.B) {
		for b.Loop() {
			must(b, tables.WritePedigree(io.Discard, f.Snapshot))
			must(b, tables.WriteNewick(io.Discard, f.Snapshot))
		}
	})
}
