//go:build window && linux

package window

import (
	"testing"
	"time"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/screen"
	"savannah/population/wild"
)

// BenchmarkWindow times whole frames of a real 1280×800 window under Mesa's
// software renderer, with 200 creatures living and the Brain tab open, unless another is pressed.
func BenchmarkWindow(b *testing.B) {
	useVirtualDisplay(b)
	show := openScreen(b)
	for _, scene := range []struct {
		name, keys string
		steps      int
		herded     bool
		presses    []string
	}{
		{name: "close", keys: "3 ", steps: 60},
		{name: "whole-map", keys: "3 ----------", steps: 60},
		{name: "all-in-view-close", keys: "3", steps: 60, herded: true},
		{name: "whole-map-at-night", keys: "3 ----------", steps: 360},
		{name: "close-care", keys: "c ", steps: 60},
		{name: "close-genes", keys: "d ", steps: 60, presses: []string{"Chemistry"}},
		{name: "close-hatchery", keys: "g ", steps: 60},
		{name: "close-roster", keys: "g ", steps: 60, presses: []string{"Roster"}},
		{name: "whole-map-evolution", keys: "g ----------", steps: 1060, presses: []string{"Evolution", "generation"}},
		{name: "flat-out", keys: "3]]]]]---", steps: 60},
	} {
		b.Run(scene.name, func(b *testing.B) {
			folder := livetest.Folder(b, "standard", 200)
			wild := folder.Run.(*wild.Run)
			for range scene.steps {
				wild.Step()
			}
			if scene.herded {
				herd(b, wild)
			}
			r := newRig(b, folder)
			r.send(typing(scene.keys)...)
			r.player().press(scene.presses...)
			r.rest()
			direct := r.FrameFunc(b.Context())
			for range 10 {
				show(direct) // sprites are painted when first shown
			}
			slowest, before := time.Duration(0), processorTime(b)
			for b.Loop() {
				began := time.Now()
				show(direct)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
			b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/frame")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(r.run.Rate(), "steps/s")
			b.ReportMetric(float64(r.snapshot.Creatures), "creatures")
		})
	}
}

// openScreen opens the one window that a process can have, and returns a way to show the next frame of a FrameFunc in it.
func openScreen(b testing.TB) func(screen.FrameFunc) {
	directors, directed, ended := make(chan screen.FrameFunc), make(chan struct{}), make(chan error, 1)
	go func() {
		ended <- screen.Run(usualSize, func() (screen.FrameFunc, error) {
			return func(events []input.Event, size screen.Size) (screen.Frame, bool) {
				direct, open := <-directors
				if !open {
					return screen.Frame{Picture: new(art.Picture)}, false
				}
				defer func() { directed <- struct{}{} }()
				return direct(events, size)
			}, nil
		})
		close(ended)
	}()
	b.Cleanup(func() {
		close(directors)
		if err := <-ended; err != nil {
			b.Error(err)
		}
	})
	return func(direct screen.FrameFunc) {
		select {
		case directors <- direct:
			<-directed
		case err := <-ended:
			b.Fatal(err)
		}
	}
}
