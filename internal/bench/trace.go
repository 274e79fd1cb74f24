package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"savannah/baseline/mechanism"
	"savannah/internal/external"
	"savannah/population"
	"savannah/world"
)

// Trace is one life, step by step.
type Trace struct {
	Mind    string      `json:"mind"`
	World   string      `json:"world"`
	Seed    uint64      `json:"seed"`
	Life    int         `json:"life"`
	Matings int         `json:"matings"`
	Steps   int         `json:"steps"`
	Cause   string      `json:"cause"`
	Trace   []TraceStep `json:"trace"`
}

// TraceStep has the senses before a step, and the square and health after it.
type TraceStep struct {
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
	Changes []HealthChange  `json:"changes"`
}

// HealthChange is what one cause did to health in one step.
type HealthChange struct {
	Cause  string  `json:"cause"`
	Amount float64 `json:"amount"`
}

// TraceLife replays one of the lives that Score gives from a seed, counting from 1.
func TraceLife(ctx context.Context, m Mind, w World, seed uint64, life int) (Trace, error) {
	t := Trace{Mind: m.name, World: w.name, Seed: seed, Life: life}
	maker, err := m.maker()
	if err != nil {
		return t, err
	}
	seeds, stays := population.Seeds(seed, life), false
	err = maker.With(ctx, seeds[life-1], func(mind world.Mind) error {
		_, err := t.follow(w.settings, seeds[life-1], mind)
		program, outside := mind.(*external.Mind)
		stays = outside && program.Stays()
		return err
	})
	// A program that stays comes to this life with what it learned in the earlier ones.
	if err == nil && stays {
		_, err = m.playInOrder(ctx, seeds, func(seed uint64, mind world.Mind) (world.Life, error) {
			t.Trace = t.Trace[:0]
			return t.follow(w.settings, seed, mind)
		})
	}
	// An interruption kills a program, which must not be blamed for it.
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		return t, fmt.Errorf("%s: %w", m.name, err)
	}
	return t, nil
}

func (t *Trace) follow(settings world.Settings, seed uint64, mind world.Mind) (world.Life, error) {
	w, id, err := world.NewLone(settings, seed, mind)
	if err != nil {
		return world.Life{}, err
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
		step := TraceStep{
			Step: len(t.Trace) + 1, Part: part.String(), Senses: external.AppendSenses(nil, &body.Senses),
			System: chosenSystem(mind), Chosen: body.Chosen.String(), Done: body.Action.String(),
			X: body.At.X, Y: body.At.Y, Matings: body.Matings, Health: body.Health.Float(), Changes: []HealthChange{},
		}
		for _, change := range w.HealthChanges() {
			step.Changes = append(step.Changes, HealthChange{change.Cause.String(), change.Amount.Float()})
		}
		t.Trace = append(t.Trace, step)
		if life, over := world.Ended(events); over {
			t.Matings, t.Steps, t.Cause = life.Matings, life.Steps, life.Cause.String()
			return life, nil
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
