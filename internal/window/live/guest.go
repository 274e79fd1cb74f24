package live

import (
	"fmt"

	"savannah/internal/minds"
	"savannah/internal/window/view"
	"savannah/population/wild"
	"savannah/world"
)

// Guest is someone ready to join a run. It returns its new body.
type Guest func(*wild.Run) (world.ID, error)

// LoadGuest finds whoever minds.Load does.
func LoadGuest(source string) (Guest, error) {
	mind, err := minds.Load(source)
	if err != nil {
		return nil, err
	}
	return func(run *wild.Run) (world.ID, error) {
		if mind.Baseline != "" {
			return run.Invite(mind.Baseline)
		}
		m, err := run.Adopt(mind.File.AsIndividual())
		if err != nil {
			return 0, fmt.Errorf("%s: %w", source, err)
		}
		return m.Body, nil
	}, nil
}

// Admit puts a guest in one of the dens.
func (r *Run) Admit(guest Guest) { r.post(func(g *game) { g.admit(guest) }) }

// Import loads a guest and admits it.
func (r *Run) Import(source string) {
	r.post(func(g *game) {
		if guest, err := LoadGuest(source); !g.failed("import", err) {
			g.admit(guest)
		}
	})
}

func (g *game) admit(guest Guest) {
	if body, err := guest(g.wild); !g.failed("import", err) {
		g.unsaved = true
		g.notices = append(g.notices, Notice{Text: g.nameOf(body) + " has arrived.", Arrival: view.ID{Kind: view.Creature, Number: body}})
	}
}
