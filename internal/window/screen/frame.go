package screen

import (
	"errors"
	"math"

	"savannah/internal/art"
	"savannah/internal/window/input"
)

// FrameFunc takes the events since the last frame and returns the next frame,
// or false to close. A frame is not shown if the last event is input.Away.
type FrameFunc func(events []input.Event, size Size) (Frame, bool)

// Frame is what one frame shows and plays.
type Frame struct {
	Picture *art.Picture // in pixels
	Title   string
	Sounds  []Sound // start now, each once

	// The desktop window ignores the rest.

	Downloads []input.File // are handed to the user
	// A browser brings up its keyboard and its file chooser only for a press on its own controls, so it lays them over these.
	TextField, Chooser art.Rect // in points; zero if there is none
}

// SampleRate is a Sound's samples a second.
const SampleRate = 22050

// Sound is one channel of samples.
type Sound []int16

// ErrNoWindow means that the desktop window could not be opened.
var ErrNoWindow = errors.New("no window could be opened")

// Size is a window's size in points, and its pixels to a point.
type Size struct{ Width, Height, Scale float64 }

// The least room that the panels need, in points: side by side, and one above another.
const (
	WideWidth, wideHeight     = 960, 540
	narrowWidth, narrowHeight = 460, 700
)

// Fit is the size of a window of so many pixels. One that is too small for the panels at the screen's own density shrinks them.
func Fit(width, height int, density float64) Size {
	w, h := float64(max(width, 1)), float64(max(height, 1))
	most := min(w/WideWidth, h/wideHeight)
	if h > w {
		most = min(w/narrowWidth, h/narrowHeight)
	}
	// Each scale has its own glyphs, so there are few scales.
	scale := max(min(density, math.Floor(most*32)/32), .25)
	return Size{w / scale, h / scale, scale}
}
