package window

import (
	"math"

	"savannah/internal/art"
	"savannah/internal/window/inspector"
	"savannah/internal/window/screen"
)

// gutter is the space between a panel and the edge of the window.
const gutter = 12

const toolbarWidth, toolbarHeight = 402, 52

// bannerRoom is what a narrow window's sheet leaves for the favourites or a hint.
const bannerRoom = 44

var clockFrame = art.Rect{X: gutter, Y: gutter, W: 436, H: 54}

// narrow reports whether the panels go one above another, as on a phone held upright.
func narrow(window art.Rect) bool { return window.W < screen.WideWidth }

// viewport is the part of the window that the inspector leaves to the land.
func (a *App) viewport(window art.Rect) art.Rect {
	switch {
	case a.snapshot.Find(a.scene.Selected) == nil && !a.inspector.Open(a.snapshot):
	case narrow(window):
		window.H = a.inspectorFrame(window).Y + clockFrame.H
	default:
		window.W -= inspector.Width + gutter
	}
	return window
}

// inspectorFrame is down the right side, or else a sheet that rises from the toolbar.
func (a *App) inspectorFrame(window art.Rect) art.Rect {
	if !narrow(window) {
		return art.Rect{X: window.W - inspector.Width - gutter, Y: gutter, W: inspector.Width, H: window.H - 2*gutter}
	}
	sheet := toolbarFrame(window, window)
	sheet.H = inspector.FoldedHeight
	if !a.inspector.Foldable() {
		sheet.H = math.Round(min(sheet.Y-clockFrame.H-3*gutter-bannerRoom, 540))
	}
	sheet.Y -= sheet.H + 6
	return sheet
}

// nextBanner takes the next strip under the clock.
func (a *App) nextBanner(height float64) art.Rect {
	strip := clockIn(a.scene.Camera.Window)
	strip.Y, strip.H = a.bannerTop, height
	a.bannerTop += height + 6
	return strip
}

func clockIn(window art.Rect) art.Rect {
	card := clockFrame
	if narrow(window) {
		card.X = math.Round((window.W - card.W) / 2)
	}
	return card
}

// toolbarFrame is centred, as far as the minimap leaves room.
func toolbarFrame(window, viewport art.Rect) art.Rect {
	left := (viewport.W - toolbarWidth) / 2
	if !narrow(window) {
		left = max(left, minimapSide+2*gutter)
	}
	return art.Rect{X: math.Round(left), Y: math.Round(window.H) - gutter - toolbarHeight, W: toolbarWidth, H: toolbarHeight}
}

// promptFrame is over the toolbar, or else at the top, clear of a phone's keyboard.
func promptFrame(window, viewport art.Rect) art.Rect {
	box := toolbarFrame(window, viewport)
	box.Y, box.H = box.Y-80, 72
	if narrow(window) {
		box.Y = clockFrame.H + 2*gutter
	}
	return box
}

// helpLayout is the help's size, and where each of its columns starts within the margin.
type helpLayout struct {
	width, height, margin float64
	columns               [3][2]float64
}

var (
	wideHelp   = helpLayout{900, 524, 32, [3][2]float64{{0, 104}, {340, 104}, {604, 104}}}
	narrowHelp = helpLayout{452, 680, 14, [3][2]float64{{0, 146}, {0, 410}, {226, 410}}}
)
