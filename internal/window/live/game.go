package live

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

// game is a run and all that the simulation's goroutine keeps beside it.
type game struct {
	folder *saves.Folder
	wild   *population.Wild
	world  *world.World

	pacer    pacer
	surveyor surveyor
	watch    watch
	gestures []world.Gesture // not yet written down
	unsaved  bool
	closing  bool
	notices  []Notice
}

// Open starts to watch the run in a folder, paused. Nobody else may use the folder until Close.
func Open(folder *saves.Folder) (*Run, error) {
	wild, shared := folder.Run.(*population.Wild)
	if !shared {
		return nil, fmt.Errorf("the run in %s was bred by trial and has no savannah to look at; play one of its champions' files instead", folder.Dir)
	}
	g := &game{folder: folder, wild: wild, world: wild.World()}
	g.withdraw() // a crash may have left the hand in
	return start(g), nil
}

// Close finishes the requests that are waiting, stops the run and saves it.
func (r *Run) Close() error {
	r.post(func(g *game) { g.closing = true })
	<-r.stopped
	r.game.withdraw()
	return r.game.save()
}

// SetPace asks for so many steps a second: zero to pause, or infinity for flat out.
func (r *Run) SetPace(pace float64) { r.post(func(g *game) { g.pacer = pacer{pace: pace} }) }

// Step makes one step, whatever the pace.
func (r *Run) Step() { r.post((*game).step) }

func (g *game) step() {
	g.unsaved = true
	for _, event := range g.wild.Step() {
		if event.Kind == world.Died && event.ID == g.watch.body {
			g.tell("%s has died of %s, aged %.1f days.", g.watch.name, causeInWords(event.Cause), days(event.Body.Age))
		}
		if event.Kind == world.Died && g.wild.Progress().Extinct {
			g.tell("Nobody is left. Press I to import a creature, or \"founder\".")
		}
	}
	g.watch.record(g.world)
}

func causeInWords(cause world.Cause) string {
	words := map[world.Cause]string{
		world.ByGroundPredator: "a lion's attack", world.ByAirPredator: "an eagle's attack", world.ByHazard: "a fall into a tar pit",
		world.ByBystander: "a trampling", world.ByMate: "a spurned mating", world.ByEdge: "walking into the edge", world.ByChemistry: "its own chemistry",
	}
	return cmp.Or(words[cause], strings.ReplaceAll(cause.String(), "-", " "))
}

func days(steps int) float64 { return float64(steps) / world.DaySteps }

func (g *game) tell(format string, args ...any) {
	g.notices = append(g.notices, Notice{Text: fmt.Sprintf(format, args...)})
}

// failed tells the user of an error, and reports whether there was one.
func (g *game) failed(doing string, err error) bool {
	if err != nil && !errors.Is(err, world.ErrHandEmpty) { // what it held may have been eaten
		g.notices = append(g.notices, Notice{Text: fmt.Sprintf("Cannot %s: %v.", doing, err), Failure: true})
	}
	return err != nil
}
