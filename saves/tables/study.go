package tables

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
)

// StudyRun is how one run of a study ended.
type StudyRun struct {
	Treatment string
	Seed      uint64
	Extinct   bool
	Figures   map[string]float64
	StateHash string
}

// WriteStudy writes one CSV row for each run, with a column for each key. A figure that a run lacks is empty.
func WriteStudy(w io.Writer, keys []string, runs []StudyRun) error {
	rows := [][]string{slices.Concat([]string{"treatment", "seed", "extinct"}, keys, []string{"state_hash"})}
	for _, run := range runs {
		row := []string{textCell(run.Treatment), strconv.FormatUint(run.Seed, 10), strconv.FormatBool(run.Extinct)}
		for _, key := range keys {
			switch figure, known := run.Figures[key]; {
			case !known:
				row = append(row, "")
			case figure == float64(int64(figure)):
				row = append(row, whole(int64(figure))) // a count is never rounded
			default:
				row = append(row, decimal(figure))
			}
		}
		rows = append(rows, append(row, run.StateHash))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
