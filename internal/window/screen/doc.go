// Package screen puts pictures in a desktop window and reports what the user
// does there. It alone needs cgo and OpenGL, and only under the build tag
// "window"; without the tag, [Run] says how to get a build that has it.
package screen

import (
	"savannah/internal/art"
	"savannah/internal/window/input"
)

// Size is a window's size in points, and its pixels to a point.
type Size struct{ Width, Height, Scale float64 }

// Frame is what one frame shows.
type Frame struct {
	Picture *art.Picture // in pixels
	Title   string
}

// FrameFunc takes the events since the last frame and returns the next frame,
// or false to close the window.
type FrameFunc func(events []input.Event, size Size) (Frame, bool)
