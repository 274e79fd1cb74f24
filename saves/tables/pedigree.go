package tables

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"savannah/genome/names"
	"savannah/population"
	"savannah/saves/history"
	"savannah/saves/runs"
)

// WritePedigree writes every creature as a row of an ALife-standard phylogeny
// file. Times are in steps.
func WritePedigree(w io.Writer, run *runs.Snapshot) error {
	return writePedigree(w, run, run.History.EachLife)
}

// WriteAncestors is WritePedigree for one creature and all its forebears.
func WriteAncestors(w io.Writer, run *runs.Snapshot, of population.ID) error {
	return writePedigree(w, run, func(visit func(*history.Life) error) error { return run.History.EachAncestor(of, visit) })
}

func writePedigree(w io.Writer, run *runs.Snapshot, eachLife func(visit func(*history.Life) error) error) error {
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
	// Only a history that was begun again can lack a parent, whose number would stop a loader.
	intact, written := run.History.Owner().LostBefore == "", map[population.ID]bool{}
	known := func(id population.ID) bool { return id != population.Nobody && (intact || written[id]) }
	err = eachLife(func(l *history.Life) error {
		if !intact {
			written[l.ID] = true
		}
		died, offspring := "", ""
		if l.Dead() {
			died, offspring = whole(l.Died), whole(l.Offspring)
		}
		return sheet.Write([]string{
			whole(l.ID), ancestorList(l, known), whole(l.Born), died,
			textCell(l.Name), names.Sex(l.Sex), whole(l.Generation), textCell(species[l.Species]), string(l.Origin), textCell(l.Cause), offspring,
		})
	})
	if err != nil {
		return err
	}
	sheet.Flush()
	return sheet.Error()
}

func ancestorList(l *history.Life, known func(population.ID) bool) string {
	var parents []string
	for _, id := range slices.Compact([]population.ID{l.Mother, l.Father}) {
		if known(id) {
			parents = append(parents, whole(id))
		}
	}
	return "[" + strings.Join(parents, ",") + "]"
}
