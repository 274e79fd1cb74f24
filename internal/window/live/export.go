package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/breeding"
	"savannah/internal/window/input"
	"savannah/internal/window/view"
	"savannah/internal/wording"
	"savannah/population/wild"
	"savannah/saves"
)

// exportsFolder is what play adds to a run folder.
const exportsFolder = "exports"

// Export writes a creature, with all that it has learned, and an egg of its genome.
func (r *Run) Export(id view.ID) {
	r.post(func(g *game) {
		m, err := g.member(id)
		if g.failed("export", err) {
			return
		}
		if stem, err := g.export(m); !g.failed("export", err) {
			g.handOver(fmt.Sprintf("Exported %s%s, with all it has learned, and its genome as the egg %s.png.", stem, saves.CreatureExtension, filepath.Base(stem)),
				stem+saves.CreatureExtension, stem+".png")
		}
	})
}

// ExportEgg writes an egg's genome.
func (r *Run) ExportEgg(egg *view.EggDetails) {
	r.post(func(g *game) {
		stem, err := g.underFreeName(egg.Label, func(stem string) error {
			return saves.WriteGenome(stem+".png", saves.KeepExisting, egg.Genome, art.EggPortrait(egg.Genome, egg.Sex, genome.Baby))
		})
		if !g.failed("export", err) {
			g.handOver("Exported the egg as "+stem+".png.", stem+".png")
		}
	})
}

// Report writes the run's report, without the comparison that takes minutes.
func (r *Run) Report() {
	r.post(func(g *game) {
		if g.failed("save", g.save()) {
			return
		}
		if report, err := breeding.WriteReport(context.Background(), g.folder.Snapshot, g.folder.Dir, breeding.Effort{}, 1); !g.failed("write the report", err) {
			g.handOver("The report is "+report.Page+".", report.Page)
			g.notices[len(g.notices)-1].Report = report.Page
		}
	})
}

// handOver tells of some files, and lets a browser download them.
func (g *game) handOver(text string, paths ...string) {
	notice := Notice{Text: text}
	for _, path := range paths {
		if data, err := os.ReadFile(path); !g.failed("export", err) {
			notice.Exported = append(notice.Exported, input.File{Name: filepath.Base(path), Data: data})
		}
	}
	g.notices = append(g.notices, notice)
}

// export returns the files' path, less its extension.
func (g *game) export(m *wild.Member) (string, error) {
	// Its ancestry is read from the saved history.
	if err := g.save(); err != nil {
		return "", err
	}
	individual, err := g.folder.Individual(m.ID)
	if err != nil {
		return "", err
	}
	return g.underFreeName(m.Name, func(stem string) error {
		if err := saves.WriteCreature(stem+saves.CreatureExtension, saves.KeepExisting, individual); err != nil {
			return err
		}
		return saves.WriteGenome(stem+".png", saves.KeepExisting, m.Genome, art.EggPortrait(m.Genome, m.Sex, m.Creature.Stage()))
	})
}

// underFreeName numbers a name until write finds no file in its way.
func (g *game) underFreeName(name string, write func(stem string) error) (string, error) {
	folder := filepath.Join(g.folder.Dir, exportsFolder)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	for attempt := 1; ; attempt++ {
		stem := filepath.Join(folder, fmt.Sprintf("%s-%d", cmp.Or(wording.Slug(name), "creature"), attempt))
		if err := write(stem); !errors.Is(err, fs.ErrExist) {
			return stem, err
		}
	}
}
