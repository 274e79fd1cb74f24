package tables

import (
	"encoding/csv"
	"fmt"
	"io"

	"savannah/genome/names"
	"savannah/population"
	"savannah/saves/history"
	"savannah/saves/runs"
)

// WritePedigree writes every creature as a row of an ALife-standard phylogeny
// file. Times are in steps.
func WritePedigree(w io.Writer, run *runs.Snapshot) error {
	species, err := speciesNames(run)
	if err != nil {
		return err
	}
	sheet := csv.NewWriter(w)
	if err := sheet.Write([]string{
		"id", "ancestor_list", "origin_time", "destruction_time",
		"name", "sex", "generation", "species", "origin", "cause", "offspring",
	}); err != nil {
		return err
	}
	err = run.History.EachLife(func(l *history.Life) error {
		died, offspring := "", ""
		if l.Dead() {
			died, offspring = whole(l.Died), whole(l.Offspring)
		}
		return sheet.Write([]string{
			whole(l.ID), ancestorList(l), whole(l.Born), died,
			textCell(l.Name), names.Sex(l.Sex), whole(l.Generation), textCell(species[l.Species]), string(l.Origin), textCell(l.Cause), offspring,
		})
	})
	if err != nil {
		return err
	}
	sheet.Flush()
	return sheet.Error()
}

func ancestorList(l *history.Life) string {
	switch {
	case l.Mother == population.Nobody:
		return "[none]"
	case l.Father == population.Nobody || l.Father == l.Mother:
		return fmt.Sprintf("[%d]", l.Mother)
	default:
		return fmt.Sprintf("[%d,%d]", l.Mother, l.Father)
	}
}
