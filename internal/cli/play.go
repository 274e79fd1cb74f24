package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"savannah/internal/window/live"
	"savannah/internal/window/screen"
	"savannah/population"
	"savannah/saves"
	"savannah/world"
)

// gardenPopulation is what a new garden is sized for: few enough to know each by name.
const gardenPopulation = 10

type playOptions struct {
	run         runOptions
	paused      bool
	web, noOpen bool
	port        int
	show        display
}

type playResult struct {
	Folder          string  `json:"folder"`
	Days            int     `json:"days"`
	Population      int     `json:"population"`
	Seconds         float64 `json:"seconds"`
	FramesPerSecond float64 `json:"frames_per_second"`
}

func playCommand(show display) *cobra.Command {
	// One core is left for the window.
	o := playOptions{
		run:  runOptions{by: string(population.ByNature), workers: max(runtime.NumCPU()-1, 1)},
		show: show,
	}
	cmd := &cobra.Command{
		Use:   "play [DIR] [FILE...]",
		Short: "Watch, pet and teach creatures, in a window or a browser",
		Long: `Open your garden, which starts with a hatchery of eggs, or the run in DIR.
Each genome, creature or .program FILE, or baseline named, joins it. The run goes
on while you watch, and is saved every two minutes and when you quit.
Press H there for help.

A build with the desktop window opens that. Any other opens your browser on a page
that only this machine can reach, and prints its address; so does --web.`,
		Example: `  savannah play
  savannah play savannah-run
  savannah play kito` + saves.CreatureExtension + ` drives
  savannah play --out wild --world standard --seed 7
  savannah play --web --no-open --port 8642`,
		ValidArgsFunction: anyMind,
		RunE:              o.play,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.run.out, "out", gardenFolder, "continue the run in `DIR`, or start one there")
	suggest(cmd, "out", anyFolder)
	addWorldFlag(cmd, &o.run.world, "garden")
	flags.Uint64Var(&o.run.seed, "seed", 1, "a new run's seed; without it, a garden has one of its own")
	flags.Var(between(&o.run.population, 1, world.MaxPopulation), "population", "a new run's founders (default none in the garden, otherwise the world's)")
	flags.BoolVar(&o.paused, "paused", false, "open with time stopped")
	flags.BoolVar(&o.web, "web", false, "play in a browser, even if this build has the window")
	flags.Var(between(&o.port, 0, math.MaxUint16), "port", "serve the page on this port; 0 picks a free one")
	flags.BoolVar(&o.noOpen, "no-open", false, "print the page's address, and start no browser")
	return cmd
}

func (o *playOptions) play(cmd *cobra.Command, args []string) error {
	if len(args) > 0 && isFolder(args[0]) {
		if cmd.Flags().Changed("out") {
			return usagef("give the folder once, as DIR or as --out")
		}
		if !saves.IsRun(args[0]) {
			return fmt.Errorf("%s holds no run; start one there with 'savannah play --out %s'", args[0], args[0])
		}
		o.run.out, args = args[0], args[1:]
	}
	var game playSession
	for _, source := range args {
		guest, err := live.LoadGuest(source)
		if err != nil {
			return err
		}
		game.guests = append(game.guests, guest)
	}
	o.web = o.web || o.noOpen || cmd.Flags().Changed("port") || !screen.HasWindow
	// Nothing is made on disk until there is somewhere to show it.
	start := func() (screen.FrameFunc, error) { return game.start(cmd, o) }
	err := o.show(cmd, o, start)
	if errors.Is(err, screen.ErrNoWindow) && doubleClicked(os.Args[1:]) {
		o.web = true // there was no way to ask for it
		err = o.show(cmd, o, start)
	}
	result, closing := game.finish()
	if err := errors.Join(err, closing); err != nil {
		return err
	}
	return printResult(cmd, result, func(w *strings.Builder) {
		fmt.Fprintf(w, "Saved on day %d, with %d living. 'savannah play %s' opens it again.\n", result.Days+1, result.Population, result.Folder)
	})
}
