package report

import (
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/population"
)

const mostUndone = 3

// undoSweeps has the living carriers of the top mutations raised beside themselves without each.
func (p *page) undoSweeps(living []population.Profile) {
	living, undone := population.Sample(living, genomesRaised), 0
	for i := range p.Sweeps.Rows {
		row := &p.Sweeps.Rows[i]
		if row.Mutation == nil || undone == mostUndone {
			continue
		}
		var pair [2][]*genome.Genome
		for _, one := range living {
			if !one.Genome.Carries(*row.Mutation) {
				continue
			}
			// One that would pass a limit without the mutation has nothing to be compared with.
			if without, err := explain.RevertMutation(one.Genome, *row.Mutation); err == nil {
				pair[0], pair[1] = append(pair[0], one.Genome), append(pair[1], without)
			}
		}
		if pair[0] != nil {
			row.Undone, undone = p.watchList.add(pair, 1), undone+1
		}
	}
}
