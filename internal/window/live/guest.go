package live

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"savannah/baseline"
	"savannah/internal/minds"
	"savannah/internal/window/input"
	"savannah/internal/window/view"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/world"
)

// Guest is someone ready to join a run.
type Guest struct {
	mind   minds.Mind
	source string
}

// LoadGuest finds whoever minds.Load does.
func LoadGuest(source string) (Guest, error) {
	mind, err := minds.Load(source)
	return Guest{mind, source}, err
}

// join returns the guest's new body.
func (guest Guest) join(run *wild.Run) (world.ID, error) {
	if guest.mind.Baseline != "" {
		return run.Invite(guest.mind.Baseline)
	}
	m, err := run.Adopt(guest.mind.File.AsIndividual())
	if err != nil {
		return 0, fmt.Errorf("%s: %w", guest.source, err)
	}
	return m.Body, nil
}

// Admit puts a guest in one of the dens.
func (r *Run) Admit(guest Guest) { r.post(func(g *game) { g.admit(guest) }) }

// Import loads a guest and admits it. The source may be any path, so it must not come from a page.
func (r *Run) Import(source string) {
	r.post(func(g *game) {
		if guest, err := LoadGuest(source); !g.failed("import", err) {
			g.admit(guest)
		}
	})
}

// ImportBuiltIn is Import for the names that need no file. It refuses any other.
func (r *Run) ImportBuiltIn(name string) {
	if baseline.Has(name) || strings.EqualFold(name, "founder") || strings.EqualFold(name, "champion") {
		r.Import(name)
		return
	}
	r.post(func(g *game) {
		g.failed("import", fmt.Errorf("%q is not founder, champion or a baseline; choose a file with the button, or drop it here", name))
	})
}

// ImportFile admits the guest in a file's content.
func (r *Run) ImportFile(file input.File) {
	r.post(func(g *game) {
		if guest, err := g.loadContent(file); !g.failed("import", err) {
			g.admit(guest)
		}
	})
}

// loadContent passes a file through the run's folder, under a name of our own, so that it is read as any other is.
func (g *game) loadContent(file input.File) (Guest, error) {
	if file.Err != nil {
		return Guest{}, fmt.Errorf("%s: %w", file.Name, file.Err)
	}
	path := filepath.Join(g.folder.Dir, "importing")
	if minds.IsProgramFile(file.Name) {
		path += saves.ProgramExtension
	}
	defer func() { _ = os.Remove(path) }() // the next import replaces one that is left
	if err := os.WriteFile(path, file.Data, 0o666); err != nil {
		return Guest{}, err
	}
	mind, err := minds.Load(path)
	if err != nil {
		return Guest{}, errors.New(strings.ReplaceAll(err.Error(), path, file.Name))
	}
	for i, warning := range mind.Warnings {
		mind.Warnings[i] = strings.ReplaceAll(warning, path, file.Name)
	}
	return Guest{mind, file.Name}, nil
}

func (g *game) admit(guest Guest) {
	if body, err := guest.join(g.wild); !g.failed("import", err) {
		g.unsaved = true
		text := g.nameOf(body) + " has arrived."
		if m := g.wild.Inhabitant(body); m != nil {
			g.log(view.Born, text, m.ID)
		}
		g.notices = append(g.notices, Notice{Text: text, Arrival: view.ID{Kind: view.Creature, Number: body}})
		for _, warning := range guest.mind.Warnings {
			g.notify("%s.", warning)
		}
	}
}
