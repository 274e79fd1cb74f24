//go:build window && linux

package window

import (
	"testing"

	devtools "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"savannah/internal/window/livetest"
	"savannah/internal/window/screen"
)

func raiseAFamilyInTheWindow(t *testing.T, show func(screen.FrameFunc)) {
	r, d := newRig(t, livetest.Hatchery(t)), &desktop{t: t}
	nextFrame := copying(r.FrameFunc(t.Context()))
	show(nextFrame)
	d.do("search", "--sync", "--name", "Savannah", "windowmove", 0, 0, "windowfocus", "--sync")
	p := player{
		rig:   r,
		look:  func(read func()) { show(nextFrame); read() },
		click: func(x, y float64) { d.do("mousemove", int(x), int(y), "click", 1) },
		wheel: func(x, y, notches float64) {
			d.do("mousemove", int(x), int(y), "click", "--delay", 1, "--repeat", max(notches, -notches), map[bool]int{true: 4, false: 5}[notches > 0])
		},
		keys: func(text string) { d.do("type", text) },
	}
	p.raiseAFamily()
	p.checkFamily()
}

func TestANewcomerRaisesAFamilyInChromium(t *testing.T) {
	page := openPage(t, livetest.Hatchery(t), chromedp.EmulateViewport(960, 540))
	p := player{
		rig: page.rig, look: page.with,
		click: func(x, y float64) { page.do(chromedp.MouseClickXY(x, y)) },
		wheel: func(x, y, notches float64) {
			call(page, devtools.DispatchMouseEvent, devtools.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: .01, DeltaY: -100 * notches})
		},
		keys: func(text string) { page.do(chromedp.KeyEvent(text)) },
	}
	p.raiseAFamily()
	page.stop()
	p.checkFamily()
}
