package live

import (
	"errors"
	"fmt"

	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

// game is a run and all that the simulation's goroutine keeps beside it.
type game struct {
	folder *runs.Folder
	wild   *wild.Run
	world  *world.World

	pacer   pacer
	cache   snapshotCache
	watch   watch
	unsaved bool
	closing bool
	notices []Notice

	album       album
	kept        []*view.EggDetails           // the album's eggs
	offered     [offerCount]*view.EggDetails // nil until it is looked at
	before      []*wild.Member               // the living, before the last step
	diaries     map[population.ID]*diary
	past        past
	need        view.Need
	gardenCache gardenCache
}

// Open starts to watch the run in a folder, paused. Nobody else may use the folder until Close.
func Open(folder *runs.Folder) (*Run, error) {
	wild, shared := folder.Run.(*wild.Run)
	if !shared {
		return nil, fmt.Errorf("the run in %s was bred by trial or on islands, so it has no one savannah to look at; play one of its champions' files instead", folder.Dir)
	}
	g := &game{folder: folder, wild: wild, world: wild.World(), diaries: map[population.ID]*diary{}, past: newPast()}
	if err := g.openAlbum(); err != nil {
		return nil, err
	}
	g.removeHand() // a crash may have left the hand in
	g.announceIfExtinct()
	return start(g), nil
}

// Close finishes the requests that are waiting, stops the run and saves it.
func (r *Run) Close() error {
	r.post(func(g *game) { g.closing = true })
	<-r.stopped
	r.game.removeHand()
	return r.game.save()
}

// SetPace asks for so many steps a second: zero to pause, or infinity for flat out.
func (r *Run) SetPace(pace float64) { r.post(func(g *game) { g.pacer = pacer{pace: pace} }) }

// Step makes one step, whatever the pace.
func (r *Run) Step() { r.post((*game).step) }

// unbegun keeps a new garden at dawn while its first egg is chosen.
func (g *game) unbegun() bool { return g.world.Now() == 0 && g.world.Population() == 0 }

func (g *game) step() {
	g.unsaved = true
	g.before = append(g.before[:0], g.wild.Members()...)
	g.openDiaries()
	for _, event := range g.wild.Step() {
		g.announce(event)
	}
	g.watch.record(g.world)
	g.noteLesson()
	g.keepDiaries()
}

func (g *game) notify(format string, args ...any) {
	g.notices = append(g.notices, Notice{Text: fmt.Sprintf(format, args...)})
}

// failed tells the user of an error, and reports whether there was one.
func (g *game) failed(doing string, err error) bool {
	if err != nil && !errors.Is(err, world.ErrHandEmpty) { // what it held may have been eaten
		g.notices = append(g.notices, Notice{Text: fmt.Sprintf("Cannot %s: %v.", doing, err), Failure: true})
	}
	return err != nil
}
