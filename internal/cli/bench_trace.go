package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/baseline/mechanism"
	"savannah/internal/external"
	"savannah/population"
	"savannah/world"
)

type lifeTrace struct {
	Mind    string      `json:"mind"`
	World   string      `json:"world"`
	Seed    uint64      `json:"seed"`
	Life    int         `json:"life"`
	Matings int         `json:"matings"`
	Steps   int         `json:"steps"`
	Cause   string      `json:"cause"`
	Trace   []traceStep `json:"trace"`
}

// traceStep has the senses before a step, and the square and health after it.
type traceStep struct {
	Step    int             `json:"step"`
	Part    string          `json:"part"`
	Senses  json.RawMessage `json:"senses"`
	System  string          `json:"system,omitempty"`
	Chosen  string          `json:"chosen"`
	Done    string          `json:"done"`
	X       int             `json:"x"`
	Y       int             `json:"y"`
	Matings int             `json:"matings"`
	Health  float64         `json:"health"`
	Changes []traceChange   `json:"changes"`
}

type traceChange struct {
	Cause  string  `json:"cause"`
	Amount float64 `json:"amount"`
}

// traceLife replays one of the lives that the same flags would score.
func (o *benchOptions) traceLife(cmd *cobra.Command, m benchMind, w benchWorld) error {
	maker, err := m.maker()
	if err != nil {
		return err
	}
	seed := population.Seeds(o.seed, o.trace)[o.trace-1]
	t := lifeTrace{Mind: m.name, World: w.name, Seed: o.seed, Life: o.trace}
	err = maker.With(cmd.Context(), seed, func(mind world.Mind) error { return t.follow(w.settings, seed, mind) })
	// An interruption kills a program, which must not be blamed for it.
	if err = cmp.Or(context.Cause(cmd.Context()), err); err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	return printResult(cmd, t, t.describe)
}

func (t *lifeTrace) follow(settings world.Settings, seed uint64, mind world.Mind) error {
	w, id, err := world.NewLone(settings, seed, mind)
	if err != nil {
		return err
	}
	w.Trace(id)
	for {
		part, events := w.Now().Part(), w.Step()
		body, _ := w.Body(id)
		for _, event := range events {
			if event.Kind == world.Died {
				body = *event.Body
			}
		}
		step := traceStep{
			Step: len(t.Trace) + 1, Part: part.String(), Senses: external.AppendSenses(nil, &body.Senses),
			System: chosenSystem(mind), Chosen: body.Chosen.String(), Done: body.Action.String(),
			X: body.At.X, Y: body.At.Y, Matings: body.Matings, Health: body.Health.Float(), Changes: []traceChange{},
		}
		for _, change := range w.HealthChanges() {
			step.Changes = append(step.Changes, traceChange{change.Cause.String(), change.Amount.Float()})
		}
		t.Trace = append(t.Trace, step)
		if life, over := world.Ended(events); over {
			t.Matings, t.Steps, t.Cause = life.Matings, life.Steps, life.Cause.String()
			return nil
		}
	}
}

func chosenSystem(mind world.Mind) string {
	if handBuilt, ok := mind.(mechanism.Mind); ok {
		for _, activation := range handBuilt.Activations(nil) {
			if activation.Chosen {
				return activation.Name
			}
		}
	}
	return ""
}

func (t lifeTrace) describe(w *strings.Builder) {
	plain := strings.NewReplacer(`"`, "", "{", "", "}", "", ":", "=", ",", " ")
	for _, s := range t.Trace {
		fmt.Fprintf(w, "%4d %-9s senses %s\n%14s %s", s.Step, s.Part, plain.Replace(string(s.Senses)), "", s.Chosen)
		if s.System != "" {
			fmt.Fprintf(w, " (%s)", s.System)
		}
		if s.Done != s.Chosen {
			fmt.Fprintf(w, " but did %s", s.Done)
		}
		fmt.Fprintf(w, "; at %d,%d; matings %d; health %.4f", s.X, s.Y, s.Matings, s.Health)
		for _, change := range s.Changes {
			fmt.Fprintf(w, ", %s %+.4f", change.Cause, change.Amount)
		}
		w.WriteByte('\n')
	}
	fmt.Fprintf(w, "Life %d of %s in %s ended at step %d. Cause: %s. Matings: %d.\n", t.Life, t.Mind, t.World, t.Steps, t.Cause, t.Matings)
}
