package tables

import (
	"io"

	"savannah/population"
	"savannah/saves/runs"
)

// Table is one file of a run's export.
type Table struct {
	Name  string
	Write func(io.Writer, *runs.Snapshot) error
}

// Of lists the tables that a kind of run has.
func Of(plan population.Plan) []Table {
	pedigree := Table{"pedigree.csv", WritePedigree}
	if plan.By == population.ByTrial {
		return []Table{{"fitness.csv", WriteFitness}, pedigree}
	}
	all := []Table{
		{"statistics.csv", WriteStatistics}, {"species.csv", WriteSpecies}, {"sweeps.csv", WriteSweeps},
		{"living.csv", WriteLiving}, pedigree, {"pedigree.nwk", WriteNewick},
	}
	if plan.Islands.Count > 0 {
		return append(all, Table{"islands.csv", WriteIslands}, Table{"migrations.csv", WriteMigrations})
	}
	return append(all, Table{"journal.jsonl", WriteJournal})
}
