package cli

import (
	"cmp"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/window"
	"savannah/internal/window/live"
	"savannah/internal/window/screen"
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
	if newGarden && o.run.population == 0 {
		o.run.population = gardenPopulation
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
	p.app = window.New(p.run, window.Options{Paused: o.paused, InBrowser: o.web})
	return p.app.FrameFunc(cmd.Context()), nil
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
