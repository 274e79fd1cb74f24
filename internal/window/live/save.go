package live

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/view"
	"savannah/population/wild"
	"savannah/saves"
)

// exportsFolder is what play adds to a run folder.
const exportsFolder = "exports"

// Save saves the run now, and says so.
func (r *Run) Save() {
	r.post(func(g *game) {
		if !g.failed("save", g.save()) {
			g.notify("Saved in %s.", g.folder.Dir)
		}
	})
}

func (g *game) save() error {
	if !g.unsaved {
		return nil
	}
	if err := g.folder.Save(); err != nil {
		return err
	}
	g.unsaved = false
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
		if err == nil {
			g.unsaved, err = true, g.wild.Rename(m.ID, name)
		}
		g.failed("rename", err)
	})
}

// Export writes a creature, with all that it has learned, and an egg of its genome.
func (r *Run) Export(id view.ID) {
	r.post(func(g *game) {
		stem, err := g.export(id)
		if g.failed("export", err) {
			return
		}
		notice := Notice{Text: fmt.Sprintf("Exported %s%s, with all it has learned, and its genome as the egg %s.png.", stem, saves.CreatureExtension, filepath.Base(stem))}
		for _, path := range []string{stem + saves.CreatureExtension, stem + ".png"} {
			if data, err := os.ReadFile(path); !g.failed("export", err) {
				notice.Exported = append(notice.Exported, input.File{Name: filepath.Base(path), Data: data})
			}
		}
		g.notices = append(g.notices, notice)
	})
}

// export returns the files' path, less its extension. It never replaces a file.
func (g *game) export(id view.ID) (string, error) {
	m, err := g.member(id)
	if err != nil {
		return "", err
	}
	folder := filepath.Join(g.folder.Dir, exportsFolder)
	// Its ancestry is read from the saved history.
	if err := errors.Join(g.save(), os.MkdirAll(folder, 0o777)); err != nil {
		return "", err
	}
	individual, err := g.folder.Individual(m.ID)
	if err != nil {
		return "", err
	}
	for attempt := 1; ; attempt++ {
		stem := filepath.Join(folder, fmt.Sprintf("%s-%d", fileName(m.Name), attempt))
		err := saves.WriteCreature(stem+saves.CreatureExtension, saves.KeepExisting, individual)
		if err == nil {
			err = saves.WriteGenome(stem+".png", saves.KeepExisting, m.Genome, art.EggPortrait(m.Genome, m.Sex, m.Creature.Stage()))
		}
		if !errors.Is(err, fs.ErrExist) {
			return stem, err
		}
	}
}

func fileName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "creature")
}
