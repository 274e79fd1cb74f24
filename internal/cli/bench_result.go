package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"savannah/baseline"
	"savannah/internal/scorechart"
	"savannah/internal/wording"
	"savannah/population"
	"savannah/saves/tables"
	"savannah/world"
)

type benchResult struct {
	Seed    uint64     `json:"seed"`
	Results []benchRow `json:"results"`

	minds int // rows for each world
}

type benchRow struct {
	Mind     string         `json:"mind"`
	World    string         `json:"world"`
	Lives    int            `json:"lives"`
	Mean     float64        `json:"mean"`
	SD       float64        `json:"sd"`
	CI95     float64        `json:"ci95"`
	Days     float64        `json:"days"`
	Steps    int            `json:"steps"`
	Unit     string         `json:"unit"` // of the score
	Comfort  float64        `json:"comfort"`
	Variance float64        `json:"variance"`
	Deaths   map[string]int `json:"deaths"`
	Thesis   *float64       `json:"thesis,omitempty"`
	Versus   *benchGap      `json:"versus,omitempty"`

	causes population.DeathCounts
}

// benchGap is a mind's paired difference from the first mind.
type benchGap struct {
	Mind string  `json:"mind"`
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

func newBenchResult(scored []tables.ScoredLives, minds int, seed uint64) benchResult {
	result := benchResult{Seed: seed, minds: minds}
	for inWorld := range slices.Chunk(scored, minds) {
		for i, s := range inWorld {
			row := newBenchRow(s)
			if i > 0 {
				gap := s.Fitness.Gap(s.Lives, inWorld[0].Lives)
				row.Versus = &benchGap{inWorld[0].Mind, gap.Mean, gap.CI95}
			}
			result.Results = append(result.Results, row)
		}
	}
	return result
}

func newBenchRow(s tables.ScoredLives) benchRow {
	card, score := population.NewScorecard(s.Lives), s.Fitness.Over(s.Lives)
	row := benchRow{
		Mind: s.Mind, World: s.World, Lives: len(s.Lives),
		Unit: s.Fitness.String(), Mean: score.Mean, SD: score.SD, CI95: score.CI95,
		Comfort: population.Comfort.Over(s.Lives).Mean, Variance: population.Variance.Over(s.Lives).Mean,
		Days: card.Days, Steps: card.Steps, Deaths: map[string]int{},
	}
	for cause, count := range card.Deaths {
		if count > 0 {
			row.Deaths[world.Cause(cause).String()] = count
			row.causes.Add(world.Cause(cause).String(), int64(count))
		}
	}
	if mean, given := baseline.Published(s.Mind, s.World); given {
		row.Thesis = &mean
	}
	return row
}

func (r benchResult) describe(w *strings.Builder) {
	for rows := range slices.Chunk(r.Results, r.minds) {
		fmt.Fprintf(w, "%s: %s each, seed %d\n", rows[0].World, wording.Count(rows[0].Lives, "life", "lives"), r.Seed)
		table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintf(table, "mind\t%s\t   sd\tthesis\tvs first\tdays\tcomfort\tvariance\tdied of\n", rows[0].Unit)
		for _, row := range rows {
			thesis, versus := "", ""
			if row.Thesis != nil {
				thesis = fmt.Sprintf("%6.2f", *row.Thesis)
			}
			if row.Versus != nil {
				versus = fmt.Sprintf("%+6.2f%s", row.Versus.Mean, row.margin(row.Versus.CI95))
			}
			_, _ = fmt.Fprintf(table, "%s\t%5.2f%s\t%5.2f\t%s\t%s\t%.2f\t%.3f\t%.4f\t%s\n",
				row.Mind, row.Mean, row.margin(row.CI95), row.SD, thesis, versus, row.Days, row.Comfort, row.Variance, row.causes.Leading(3))
		}
		_ = table.Flush()
		w.WriteByte('\n')
	}
	w.WriteString("± is a 95% interval. --json gives every cause of death.\n")
}

// margin is blank for one life, which has no interval.
func (row benchRow) margin(ci95 float64) string {
	if row.Lives < 2 {
		return ""
	}
	return fmt.Sprintf(" ±%.2f", ci95)
}

func (r benchResult) panels() (panels []scorechart.Panel) {
	for rows := range slices.Chunk(r.Results, r.minds) {
		panel := scorechart.Panel{World: rows[0].World, Unit: rows[0].Unit}
		for _, row := range rows {
			panel.Scores = append(panel.Scores, scorechart.Score{Mind: row.Mind, Mean: row.Mean, Margin: row.CI95, Thesis: row.Thesis})
		}
		panels = append(panels, panel)
	}
	return panels
}
