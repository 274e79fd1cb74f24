package experiment

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"savannah/population"
)

// Result is all that an experiment found.
type Result struct {
	Experiment string    `json:"experiment"`
	Seed       uint64    `json:"seed"`
	Lives      int       `json:"lives"`
	Tables     []Table   `json:"tables"`
	Findings   []Finding `json:"findings"`
	Mind       string    `json:"mind,omitempty"` // what it made, as bench would name it
}

// Table is one measure under some conditions. It is also one panel of the figure.
type Table struct {
	Title      string   `json:"title"`
	Varied     string   `json:"varied"` // what differs between the conditions
	Conditions []string `json:"conditions"`
	Series     []Series `json:"series"`

	decimals int
	ordered  bool // the conditions lie along a scale, so a line may join them
}

// Series is one mind's value under each condition.
type Series struct {
	Name   string  `json:"name"`
	Values []Value `json:"values"`
}

// Value is a mean and the half-width of its 95% interval.
type Value struct {
	Mean float64 `json:"mean"`
	CI95 float64 `json:"ci95"`
}

func valueOf(e population.Estimate) Value { return Value{e.Mean, e.CI95} }

func (v Value) format(decimals int) string {
	return fmt.Sprintf("%.*f ±%.*f", decimals, v.Mean, decimals, v.CI95)
}

// add enters a series, with a sample for each condition.
func (t *Table) add(name string, samples ...[]float64) {
	series := Series{Name: name}
	for _, sample := range samples {
		series.Values = append(series.Values, valueOf(population.NewEstimate(sample)))
	}
	t.Series = append(t.Series, series)
}

// Finding is a claim, and whether it held here.
type Finding struct {
	Claim      string `json:"claim"`
	Reproduced bool   `json:"reproduced"`
	Evidence   string `json:"evidence"`
}

// A contrast is a paired difference that a claim needs to be above zero.
type contrast struct {
	name        string
	more, other []float64
}

// judge enters a claim, which holds if the whole 95% interval of every contrast is above zero.
func (r *Result) judge(claim string, decimals int, contrasts ...contrast) {
	finding, evidence := Finding{Claim: claim, Reproduced: true}, make([]string, len(contrasts))
	for i, c := range contrasts {
		gap := valueOf(population.Paired(c.more, c.other))
		finding.Reproduced = finding.Reproduced && len(c.more) > 1 && gap.Mean > gap.CI95
		evidence[i] = c.name + " " + gap.format(decimals)
	}
	finding.Evidence = strings.Join(evidence, "; ")
	r.Findings = append(r.Findings, finding)
}

// Describe writes the tables and the findings.
func (r Result) Describe(w *strings.Builder) {
	for _, t := range r.Tables {
		w.WriteString(t.Title + "\n")
		rows := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintf(rows, "%s\t%s\n", t.Varied, strings.Join(t.Conditions, "\t"))
		for _, series := range t.Series {
			_, _ = fmt.Fprint(rows, series.Name)
			for _, value := range series.Values {
				_, _ = fmt.Fprint(rows, "\t", value.format(t.decimals))
			}
			_, _ = fmt.Fprintln(rows)
		}
		_ = rows.Flush() // a Builder never fails
		w.WriteByte('\n')
	}
	for _, f := range r.Findings {
		verdict := "NO "
		if f.Reproduced {
			verdict = "yes"
		}
		fmt.Fprintf(w, "%s  %s\n     %s\n", verdict, f.Claim, f.Evidence)
	}
	if r.Mind != "" {
		fmt.Fprintf(w, "\nThe mind that it made: %s\n", r.Mind)
	}
	fmt.Fprintf(w, "\n± is a 95%% interval, from %d lives of each kind with seed %d.\n", r.Lives, r.Seed)
}
