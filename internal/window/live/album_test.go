package live

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"savannah/internal/window/livetest"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reopen opens a copy of a run's folder as it is on disk, which is what a kill would leave.
func reopen(t *testing.T, dir string) *Run {
	t.Helper()
	copied := t.TempDir()
	must(t, os.CopyFS(copied, os.DirFS(dir)))
	folder, err := runs.Open(copied, 1)
	must(t, err)
	r := open(t, folder)
	t.Cleanup(func() { must(t, errors.Join(r.Close(), folder.Close())) })
	r.Need(view.NeedEggs)
	settle(r)
	return r
}

func stepUntil(t *testing.T, r *Run, done func(*view.Snapshot) bool) {
	t.Helper()
	for settle(r); !done(r.Latest()); settle(r) {
		if r.Latest().Now > 20*world.DaySteps {
			t.Fatalf("it never happened; the log is %v", r.Latest().Garden.Log)
		}
		for range 10 {
			r.Step()
		}
	}
}

// hatchPair hatches a female and a male, and returns them.
func hatchPair(r *Run) []view.Actor {
	r.Need(view.NeedEggs)
	settle(r)
	for _, egg := range r.Latest().Garden.Offers[:2] {
		r.Hatch(egg)
	}
	settle(r)
	return r.Latest().Actors[:2]
}

func TestAKillLeavesTheGardenAsItWasLastSaved(t *testing.T) {
	folder := livetest.Hatchery(t)
	r := open(t, folder)
	defer closed(t, r)
	pets := hatchPair(r)
	stepUntil(t, r, func(m *view.Snapshot) bool {
		return m.Actors[0].Member.Unready == nil && m.Actors[1].Member.Unready == nil
	})
	r.Care(population.Care{Kind: population.Pair, Creature: 1, Mate: 2})
	stepUntil(t, r, func(m *view.Snapshot) bool { return len(m.Garden.Nests) == 1 && m.Garden.Nests[0].Laid })
	laid := r.Latest().Garden.Nests[0]
	r.Keep(laid)
	r.Care(population.Care{Kind: population.Unfavour, Creature: 2})
	r.SetHints(3)
	r.Save()
	settle(r)
	saved := r.Latest().Garden

	// The album is written first, so it may be ahead of the checkpoint.
	r.Step()
	r.Rename(pets[0].ID, "Unsaved")
	r.Hatch(saved.Kept[0])
	r.post(func(g *game) { g.failed("save", g.saveAlbum()) })
	settle(r)

	after := reopen(t, folder.Dir).Latest()
	garden := after.Garden
	if after.Creatures != 2 || !after.Actors[0].Member.Favourite || after.Actors[1].Member.Favourite || garden.Hints != 3 || len(garden.Nests) > 0 {
		t.Errorf("it opens with %d creatures and %+v", after.Creatures, garden)
	}
	if len(garden.Kept) != 1 || garden.Kept[0].Genome.ID() != laid.Genome.ID() || garden.Kept[0].Parents[0].Genome == nil {
		t.Errorf("the kept eggs are %v", garden.Kept)
	}
	if len(garden.Log) != len(saved.Log) || garden.Offers[0].Genome.ID() != saved.Offers[0].Genome.ID() {
		t.Errorf("the log was\n%v\nand is\n%v", saved.Log, garden.Log)
	}
	var kinds []population.CareKind
	for _, in := range livetest.Journal(t, folder.Dir) {
		if in.Care != nil {
			kinds = append(kinds, in.Care.Kind)
		}
	}
	if !slices.Equal(kinds, []population.CareKind{population.Favour, population.Favour, population.Pair, population.TakeEgg, population.KeepGenome, population.Unfavour}) {
		t.Errorf("the journal has %v", kinds)
	}
}

func TestOneSentToTheWildLivesThereAndIsRemembered(t *testing.T) {
	folder := livetest.Hatchery(t)
	r := open(t, folder)
	pets := hatchPair(r)
	r.SendAway(1, true)
	closed(t, r)
	wild := reopen(t, filepath.Join(folder.Dir, wildFolder)).game.wild.Members()
	if wild[len(wild)-1].Name != pets[0].Name {
		t.Errorf("the newest in the wild is %s", wild[len(wild)-1].Name)
	}
	r = reopen(t, folder.Dir)
	r.Recall(1)
	settle(r)
	if m := r.Latest(); m.Creatures != 1 || len(m.Garden.Gone) != 1 || m.Life.Fate != "left" || m.Life.Egg == nil {
		t.Errorf("%d are left, and its page is %+v", m.Creatures, m.Life)
	}
}

func TestAFavouriteInNeedIsAnnouncedAndMedicineHelps(t *testing.T) {
	r := open(t, livetest.Hatchery(t))
	defer closed(t, r)
	r.PickUp(hatchPair(r)[0].ID) // it cannot eat or drink in the hand
	stepUntil(t, r, func(m *view.Snapshot) bool { return m.Actors[0].Member.Warning != "" })
	warned := r.Latest().Now + lookGap
	stepUntil(t, r, func(m *view.Snapshot) bool { return m.Now >= warned })
	if notices := r.TakeNotices(); !slices.ContainsFunc(notices, func(n Notice) bool { return n.Failure && n.About == 1 }) {
		t.Errorf("the player was told %v", notices)
	}
	r.Care(population.Care{Kind: population.Treat, Creature: 1, Remedy: world.Tonic})
	if settle(r); r.Latest().Actors[0].Member.Warning != "" {
		t.Errorf("after the tonic it is %s", r.Latest().Actors[0].Member.Warning)
	}
}

func TestAReleasedGardenOpensWithItsPets(t *testing.T) {
	r := reopen(t, "../../../saves/testdata/0.1.0/garden")
	r.Watch(r.Latest().MostCrowded().ID)
	for _, need := range []view.Need{view.NeedSpecies, view.NeedFamily, view.NeedGenes} {
		r.Need(need)
		r.Step()
		settle(r)
	}
	if m := r.Latest(); m.Life.Egg == nil || len(m.Life.Story) == 0 || m.Garden.Hints != AllHints || slices.ContainsFunc(r.TakeNotices(), func(n Notice) bool { return n.Failure }) {
		t.Errorf("its page is %+v", m.Life)
	}
}

func TestADamagedAlbumIsSetAside(t *testing.T) {
	folder := livetest.Hatchery(t)
	must(t, os.WriteFile(filepath.Join(folder.Dir, albumFile), []byte(`{"log": [`), 0o666))
	r := open(t, folder)
	closed(t, r)
	aside, _ := filepath.Glob(filepath.Join(folder.Dir, albumFile+".damaged-*"))
	if notices := r.TakeNotices(); len(aside) != 1 || len(notices) != 1 || !strings.Contains(notices[0].Text, aside[0]) {
		t.Errorf("it left %v, and said %v", aside, notices)
	}
}

func TestAFullAlbumForgetsAllButFavourites(t *testing.T) {
	g := &game{album: album{Pages: map[population.ID]*page{1: {Favourite: true}}}}
	for id := range population.ID(mostEntries + 50) {
		g.album.page(id + 1).Last = new(view.LastMinutes)
		g.album.Log = append(g.album.Log, view.Entry{Kind: view.Ended, About: []population.ID{id + 1}})
	}
	g.trimAlbum()
	if a := g.album; len(a.Log) != mostEntries+1 || a.Log[0].About[0] != 1 || a.Log[1].About[0] != 51 || len(a.Pages) != mostEndings+1 || a.Pages[1].Last == nil {
		t.Errorf("%d entries and %d pages are left", len(a.Log), len(a.Pages))
	}
}

func FuzzAlbum(f *testing.F) {
	f.Add(`{"version":1,"log":[{"step":0,"kind":"end","text":"x","about":[1,9]},{}],"pages":{"1":{"parents":[1,1],"last":{"drives":[{}]}},"2":null}}`)
	f.Add("\ufeff" + `{"eggs":[{"genome":"AAAA","sex":7}],"hints":-4}`)
	folder := livetest.Folder(f, "garden", 2)
	run := folder.Run.(*wild.Run)
	f.Fuzz(func(t *testing.T, content string) {
		g := &game{folder: folder, wild: run, world: run.World(), past: newPast(), watch: watch{life: 1}}
		must(t, os.WriteFile(g.albumPath(), []byte(content), 0o666))
		if g.openAlbum() != nil {
			return
		}
		for g.need = range view.NeedSpecies + 1 {
			if hints := g.snapshot().Garden.Hints; hints < 0 {
				t.Errorf("%d hints are done", hints)
			}
		}
		must(t, g.saveAlbum())
	})
}

func TestAnEmptyGardenWaitsAtDawnAndHasAReport(t *testing.T) {
	r := open(t, livetest.Hatchery(t))
	defer closed(t, r)
	r.SetPace(math.Inf(1))
	r.Report()
	settle(r)
	if notices := r.TakeNotices(); r.Latest().Now != 0 || len(notices) != 1 || notices[0].Report == "" {
		t.Errorf("at step %d it says %v", r.Latest().Now, notices)
	}
}
