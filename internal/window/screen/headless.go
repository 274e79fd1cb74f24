//go:build !window

package screen

// HasWindow is whether this build has the desktop window.
const HasWindow = false

// Run would open the window, which this build lacks.
func Run(Size, func() (FrameFunc, error)) error { return ErrNoWindow }
