package live

import (
	"errors"
	"fmt"

	"savannah/internal/window/view"
	"savannah/population/wild"
)

// Save saves the run now, and says so.
func (r *Run) Save() {
	r.post(func(g *game) {
		if !g.failed("save", g.save()) {
			g.notify("Saved in %s.", g.folder.Dir)
		}
	})
}

// save writes the album first, so that an egg taken from the map is never in neither. The run is saved even if that fails.
func (g *game) save() error {
	if !g.unsaved {
		return nil
	}
	if err := errors.Join(g.saveAlbum(), g.folder.Save()); err != nil {
		return err
	}
	g.unsaved, g.past, g.gardenCache.species = false, newPast(), nil
	return nil
}

func (g *game) member(id view.ID) (*wild.Member, error) {
	if m := g.wild.Inhabitant(id.Number); m != nil {
		return m, nil
	}
	return nil, errors.New("it has died, or is a hand-built mind")
}

// Rename names a creature.
func (r *Run) Rename(id view.ID, name string) {
	r.post(func(g *game) {
		m, err := g.member(id)
		if g.failed("rename", err) {
			return
		}
		if was := m.Name; !g.failed("rename", g.wild.Rename(m.ID, name)) {
			g.log(view.Named, fmt.Sprintf("%s is now called %s.", was, m.Name), m.ID)
		}
	})
}
