//go:build linux

package window

import (
	"testing"

	"savannah/internal/window/livetest"
	"savannah/population/wild"
	"savannah/world"
)

// BenchmarkPanels times the making of a paused frame of 200 creatures with each panel open, which is all that the back ends share.
func BenchmarkPanels(b *testing.B) {
	folder := livetest.Folder(b, "standard", 200)
	for range 2*world.DaySteps + 60 {
		folder.Run.(*wild.Run).Step()
	}
	p := newRig(b, folder).player()
	p.paintGround(usualSize)
	for _, presses := range [][]string{{"Life"}, {"Brain"}, {"Care"}, {"Story"}, {"Genes", "Chemistry"}, {"Garden", "Hatchery"}, {"Roster"}, {"Evolution", "generation"}} {
		p.press(presses...)
		p.rest()
		b.Run(presses[0], func(b *testing.B) {
			before := processorTime(b)
			for b.Loop() {
				p.send()
			}
			b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/frame")
			b.ReportMetric(float64(len(p.picture.Stamps)), "stamps")
		})
	}
}
