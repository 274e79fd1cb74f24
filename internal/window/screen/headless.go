//go:build !window

package screen

import "errors"

// Run would open the window, which this build lacks.
func Run(Size, func() (FrameFunc, error)) error {
	return errors.New("this build has no window: install the Debian package, or in a clone run 'make play', which installs what the window needs and opens it, " +
		"or build with 'go build -tags window' (see docs/play.md)")
}
