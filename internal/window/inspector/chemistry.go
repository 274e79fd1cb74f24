package inspector

import (
	"fmt"
	"slices"
	"strconv"

	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

func (s *tabPage) chemistry() {
	groups := []struct {
		title  string
		traces []view.Trace
		colour art.Colour
	}{{"Drives", s.details.Drives, art.Gold}, {"Chemicals", s.details.Chemicals, art.Sky}, {"Systems", s.details.Systems, art.Gold}}
	rows := 0
	for _, group := range groups {
		rows += (len(group.traces) + 2) / 3
	}
	phase := int(s.snapshot.Now)
	for _, trace := range s.details.Injected {
		s.heading("Injected")
		s.grid(1, 1, 84, 0, func(_ int, r art.Rect) { s.plot(r, trace, art.Leaf, phase) })
	}
	height := min(max((s.room-s.length-72)/float64(max(rows, 1)), 36), 64)
	for _, group := range groups {
		if len(group.traces) > 0 {
			s.heading(fmt.Sprintf("%s, last %d steps", group.title, view.TraceLength))
			s.plots(group.traces, height, group.colour, phase)
		}
	}
}

func (s *tabPage) plots(traces []view.Trace, height float64, colour art.Colour, phase int) {
	s.grid(len(traces), 3, height, 5, func(i int, r art.Rect) {
		r.H -= 5
		s.plot(r, traces[i], colour, phase)
	})
}

// plot draws a trace that scrolls to the left. Each point is the peak of a few steps, so that no pulse is missed.
func (s *tabPage) plot(r art.Rect, trace view.Trace, colour art.Colour, phase int) {
	const stride = 6
	s.Tint(ui.Sunken).RoundBox(r, 6)
	in := r.Inset(3)
	if in.H > 36 {
		in.Y, in.H = in.Y+16, in.H-16 // clear of the name
	}
	x, previous, width := in.X+in.W, 0.0, in.W*stride/view.TraceLength
	// Strides are tied to the step, or every peak would jitter as the trace scrolled.
	for end, count := len(trace.Levels), phase%stride+1; end > 0 && x-width >= in.X; end, count = end-count, stride {
		y := in.Y + in.H*(1-float64(slices.Max(trace.Levels[max(end-count, 0):end]))/255)
		if end < len(trace.Levels) {
			s.Tint(colour.Fade(.2)).Box(art.Rect{X: x - width, Y: y, W: width, H: in.Y + in.H - y})
			s.Tint(colour).Line(x, previous, x-width, y, 1.4)
			x -= width
		}
		previous = y
	}
	// The present is marked, since a trace that has only just begun has no line yet.
	s.Tint(colour).Dot(in.X+in.W-1, in.Y+in.H*(1-trace.Now().Level), 2.4)
	s.Tint(ui.Text).Text(art.Small, r.X+6, r.Y+11, art.Small.Clip(trace.Name, r.W-12))
	s.AddRegion(ui.Region{Rect: r, Label: trace.Name, Hint: trace.Name + ": " + strconv.Itoa(int(trace.Levels[len(trace.Levels)-1])) + " of 255"})
}
