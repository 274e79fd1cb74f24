package tables

import (
	"encoding/csv"
	"io"
	"strings"

	"savannah/genome/names"
	"savannah/population"
	"savannah/saves/runs"
)

// WriteStatistics writes one CSV row for each day, with a column for each cause
// of death, whether or not anyone died of it.
func WriteStatistics(w io.Writer, run *runs.Snapshot) error {
	censuses, err := run.History.Censuses()
	if err != nil {
		return err
	}
	causes := population.CausesOfDeath()
	header := []string{"day", "population", "eggs", "births", "deaths", "lifespan_days", "generation", "genes", "neurons", "diversity", "species"}
	for _, cause := range causes {
		header = append(header, "deaths_"+strings.NewReplacer(" ", "_", "-", "_").Replace(cause))
	}
	rows := [][]string{header}
	for _, c := range censuses {
		lifespan := ""
		if len(c.Deaths) > 0 {
			lifespan = decimal(c.Lifespan)
		}
		row := []string{
			whole(c.Day), whole(c.Population), whole(c.Eggs), whole(c.Births), whole(c.Deaths.Total()), lifespan,
			decimal(c.Generation), decimal(c.Genes), decimal(c.Neurons), decimal(c.Diversity), whole(len(c.Species)),
		}
		for _, cause := range causes {
			row = append(row, whole(c.Deaths.Of(cause)))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteSpecies writes one CSV row for each species on each day that it lived.
func WriteSpecies(w io.Writer, run *runs.Snapshot) error {
	censuses, err := run.History.Censuses()
	if err != nil {
		return err
	}
	species, err := speciesNames(run)
	if err != nil {
		return err
	}
	rows := [][]string{{"day", "species", "population"}}
	for _, c := range censuses {
		for _, count := range c.Species {
			rows = append(rows, []string{whole(c.Day), textCell(species[count.Species]), whole(count.Population)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteSweeps writes one CSV row for each mutation that has been in half of the living.
func WriteSweeps(w io.Writer, run *runs.Snapshot) error {
	sweeps, err := run.Sweeps()
	if err != nil {
		return err
	}
	rows := [][]string{{"gene", "change", "first_carrier", "day_arose", "day_half", "day_seen", "share", "ageing"}}
	for _, s := range sweeps {
		rows = append(rows, []string{
			textCell(s.Gene), textCell(s.Words), whole(s.Creature), whole(s.Arose), whole(s.Half), whole(s.Seen), decimal(s.Share), string(s.Ageing),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteLiving writes one CSV row for each living creature.
func WriteLiving(w io.Writer, run *runs.Snapshot) error {
	species, err := speciesNames(run)
	if err != nil {
		return err
	}
	rows := [][]string{{"id", "name", "sex", "generation", "species", "day_born", "offspring", "genome"}}
	for _, c := range run.Run.Standings().Living {
		rows = append(rows, []string{
			whole(c.ID), textCell(c.Name), names.Sex(c.Sex), whole(c.Generation), textCell(species[c.Species]),
			whole(population.DayOf(c.Born)), whole(c.Offspring), c.Genome.ID(),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func speciesNames(run *runs.Snapshot) (map[population.SpeciesID]string, error) {
	all, err := run.History.Species()
	byID := make(map[population.SpeciesID]string, len(all))
	for _, s := range all {
		byID[s.ID] = s.Name
	}
	return byID, err
}
