package live

import (
	"fmt"
	"path/filepath"
	"strings"

	"savannah/baseline"
	"savannah/internal/window/view"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/world"
)

// Guest is someone ready to join a run. It returns its new body.
type Guest func(*wild.Run) (world.ID, error)

// Summon finds a baseline by its name, or reads a program or whatever saves.Load does.
func Summon(source string) (Guest, error) {
	if baseline.Has(source) {
		_, err := baseline.Named(source)
		return func(wild *wild.Run) (world.ID, error) { return wild.Invite(source) }, err
	}
	if strings.EqualFold(filepath.Ext(source), saves.ProgramExtension) {
		program, err := saves.LoadProgram(source)
		if err != nil {
			return nil, err
		}
		return Summon(program.Name())
	}
	specimen, err := saves.Load(source)
	if err != nil {
		return nil, err
	}
	return func(wild *wild.Run) (world.ID, error) {
		m, err := wild.Adopt(specimen.Newcomer())
		if err != nil {
			return 0, fmt.Errorf("%s: %w", source, err)
		}
		return m.Body, nil
	}, nil
}

// Admit puts a guest in one of the dens.
func (r *Run) Admit(guest Guest) { r.post(func(g *game) { g.admit(guest) }) }

// Import summons and admits.
func (r *Run) Import(source string) {
	r.post(func(g *game) {
		if guest, err := Summon(source); !g.failed("import", err) {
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
