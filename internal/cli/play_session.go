package cli

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/window"
	"savannah/internal/window/live"
	"savannah/internal/window/screen"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/runs"
)

// playSession is as much as has been opened.
type playSession struct {
	guests []live.Guest
	folder *runs.Folder
	run    *live.Run
	app    *window.App
}

func (p *playSession) start(cmd *cobra.Command, o *playOptions) (_ screen.FrameFunc, err error) {
	newGarden := !saves.IsRun(o.run.out) && strings.EqualFold(o.run.world, "garden")
	if newGarden {
		o.makeGarden(cmd)
	}
	if p.folder, err = o.run.open(cmd, nil); err != nil {
		return nil, err
	}
	if p.run, err = live.Open(p.folder); err != nil {
		return nil, err
	}
	if newGarden {
		p.run.PlaceMachineNearDen()
	}
	for _, guest := range p.guests {
		p.run.Admit(guest)
	}
	options := window.Options{Paused: o.paused, InBrowser: o.web}
	if !o.noOpen {
		options.OpenFile = func(path string) { go openFile(cmd, path) }
	}
	p.app = window.New(p.run, options)
	return p.app.FrameFunc(cmd.Context()), nil
}

// makeGarden asks for a garden of pets. Unless --population fills it, its creatures all come from the hatchery.
func (o *playOptions) makeGarden(cmd *cobra.Command) {
	empty := o.run.population == 0
	if empty {
		o.run.population = gardenPopulation
	}
	if !cmd.Flags().Changed("seed") {
		o.run.seed = rand.Uint64N(1e9)
	}
	o.run.alter = func(plan *population.Plan) {
		plan.Empty, plan.Settings.World.Life = empty, plan.Settings.World.Life.ForPets()
	}
}

func (p *playSession) finish() (result playResult, err error) {
	if p.app != nil {
		err = p.run.Close()
		progress := p.folder.Run.Progress()
		frames, seconds := p.app.FramesDrawn()
		result = playResult{p.folder.Dir, progress.Days, progress.Population, seconds, float64(frames) / cmp.Or(seconds, 1)}
	}
	if p.folder != nil {
		err = errors.Join(err, p.folder.Close())
	}
	return result, err
}
