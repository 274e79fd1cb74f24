package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"savannah/genome"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/saves"
)

const (
	albumFile    = "album.json"
	albumVersion = 1
)

// album is what the player has seen and kept. It lies beside the run, since watching must not change that.
type album struct {
	Version int                     `json:"version"`
	Log     []view.Entry            `json:"log"`
	Pages   map[population.ID]*page `json:"pages"`
	Eggs    []keptEgg               `json:"eggs"`
	Offered [offerCount]uint64      `json:"offered"` // how many eggs have been taken from each place in the hatchery
	Hints   int                     `json:"hints"`
	Muted   bool                    `json:"muted,omitempty"`
}

// page is what the run's history lacks of one creature.
type page struct {
	Favourite bool              `json:"favourite,omitempty"`
	Parents   [2]population.ID  `json:"parents,omitzero"` // of one that came through the hatchery
	Lessons   map[string]int    `json:"lessons,omitempty"`
	Last      *view.LastMinutes `json:"last,omitempty"`
}

type keptEgg struct {
	Label      string         `json:"label"`
	Genome     []byte         `json:"genome"`
	Sex        genome.Sex     `json:"sex"`
	Parents    [2]view.Parent `json:"parents"`
	Generation int            `json:"generation"`
}

var noParents [2]population.ID

func (a *album) page(id population.ID) *page {
	if a.Pages[id] == nil {
		a.Pages[id] = &page{}
	}
	return a.Pages[id]
}

func (a *album) favourite(id population.ID) bool { return a.Pages[id] != nil && a.Pages[id].Favourite }

func (g *game) albumPath() string { return filepath.Join(g.folder.Dir, albumFile) }

// openAlbum reads the album. One that is damaged is kept under another name, and the run opens without it.
func (g *game) openAlbum() error {
	data, err := os.ReadFile(g.albumPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err == nil {
		damage := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &g.album)
		if g.album.Version > albumVersion {
			return fmt.Errorf("%s was made by a newer Savannah; upgrade to open it", g.albumPath())
		}
		if damage = errors.Join(damage, g.unpackEggs()); damage != nil {
			aside := fmt.Sprintf("%s.damaged-%d", g.albumPath(), time.Now().Unix())
			if err := os.Rename(g.albumPath(), aside); err != nil {
				return err
			}
			g.album, g.kept = album{}, nil
			g.failed("read the album, which is kept as "+aside, damage)
		}
	}
	g.album.Version, g.album.Hints = albumVersion, max(g.album.Hints, 0)
	g.rewindAlbum()
	return nil
}

// rewindAlbum forgets what came after the checkpoint, for the album is written first.
func (g *game) rewindAlbum() {
	a := &g.album
	if a.Pages == nil {
		a.Pages = map[population.ID]*page{}
	}
	unborn := func(id population.ID) bool { return id > g.wild.LastID() }
	maps.DeleteFunc(a.Pages, func(id population.ID, p *page) bool { return p == nil || unborn(id) })
	a.Log = slices.DeleteFunc(a.Log, func(e view.Entry) bool {
		return len(e.About) == 0 || e.Step > int64(g.world.Now()) || slices.ContainsFunc(e.About, unborn) ||
			e.Kind == view.Ended && g.wild.Member(e.About[0]) != nil
	})
	for _, p := range a.Pages {
		if p.Last != nil {
			p.Last.Drives = traces(p.Last.Drives).nonEmpty()
		}
	}
}

func (g *game) unpackEggs() error {
	for _, kept := range g.album.Eggs {
		genes := new(genome.Genome)
		if err := genes.UnmarshalBinary(kept.Genome); err != nil {
			return err
		}
		if kept.Sex != genome.Male && kept.Sex != genome.Female {
			return errors.New("an egg has no sex")
		}
		for i, parent := range kept.Parents {
			kept.Parents[i].Genome = g.genomeOf(parent.ID)
		}
		g.kept = append(g.kept, view.EggDetails{Label: kept.Label, Sex: kept.Sex, Parents: kept.Parents, Generation: kept.Generation}.WithGenome(genes))
	}
	return nil
}

func (g *game) saveAlbum() error {
	g.trimAlbum()
	g.album.Eggs = nil
	for _, egg := range g.kept {
		genes, err := egg.Genome.MarshalBinary()
		if err != nil {
			return err
		}
		g.album.Eggs = append(g.album.Eggs, keptEgg{egg.Label, genes, egg.Sex, egg.Parents, egg.Generation})
	}
	data, err := json.Marshal(&g.album)
	if err != nil {
		return err
	}
	return saves.WriteBytes(g.albumPath(), saves.ReplaceExisting, data)
}
