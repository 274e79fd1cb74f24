//go:build window && linux

package window

import (
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/screen"
	"savannah/internal/window/screentest"
	"savannah/world"
)

// copying lets a test draw on while the window presents a frame.
func copying(play screen.FrameFunc) screen.FrameFunc {
	return func(events []input.Event, size screen.Size) (screen.Frame, bool) {
		frame, open := play(events, size)
		frame.Picture = &art.Picture{Stamps: slices.Clone(frame.Picture.Stamps)}
		return frame, open
	}
}

// A process can open only one window, so these share it.
func TestInAWindowOfOurOwn(t *testing.T) {
	framebuffer := t.TempDir()
	useVirtualDisplay(t, "-fbdir", framebuffer)
	show := openScreen(t)
	t.Run("the page draws alike", func(t *testing.T) { compareWithThePage(t, show, framebuffer) })
	t.Run("a newcomer raises a family", func(t *testing.T) { raiseAFamilyInTheWindow(t, show) })
}

func compareWithThePage(t *testing.T, show func(screen.FrameFunc), framebuffer string) {
	browser := screentest.Browser(t)
	folder := livetest.Folder(t, "garden", 10)
	r := newRig(t, folder)
	nextFrame := copying(r.FrameFunc(t.Context()))
	show(nextFrame)
	must(t, exec.Command("xdotool", "search", "--sync", "--name", "Savannah", "windowmove", "0", "0").Run())

	// The window watches until night, when there is added light to draw too.
	r.send(typing("3")...)
	const night = world.DaySteps * 4 / 5
	for step := range night {
		if r.run.Step(); step%40 == 0 {
			show(nextFrame)
		}
	}
	r.until("night falls", func() bool { return r.snapshot.Now == night })
	r.rest()
	r.paintGround(usualSize)
	for range 3 {
		show(func([]input.Event, screen.Size) (screen.Frame, bool) { return r.output, true })
	}
	desktop, still := readFramebuffer(t, framebuffer), r.output

	p := &page{serve(r), browser}
	p.with(func() { p.frozen, r.output = true, still })
	for _, painter := range []string{"", "#webgl"} {
		p.open(painter, chromedp.EmulateViewport(1280, 800))
		if usesGL := evaluate[bool](p, `!document.querySelector("canvas").getContext("2d")`); usesGL != (painter != "") {
			t.Errorf("with %q, whether WebGL draws is %v", painter, usesGL)
		}
		// Places are sent in quarters of a pixel, which shows faintly along outlines.
		shot := p.screenshot()
		faintly, plainly := unlike(desktop, shot, 24), unlike(desktop, shot, 96)
		t.Logf("with %q, %.3f%% of the pixels differ faintly and %.4f%% plainly", painter, 100*faintly, 100*plainly)
		if faintly > .01 || plainly > .00005 {
			t.Error("the pictures are unlike")
		}
	}
	p.stop()
	r.close()
	if twin := unwatchedTwin(t, folder, 10); twin.StateHash() != folder.StateHash() {
		t.Error("watching changed the run")
	}
}

// readFramebuffer reads Xvfb's screen, which is an XWD file that ends in its pixels: blue, green, red and a spare byte.
func readFramebuffer(t *testing.T, dir string) image.Image {
	data, err := os.ReadFile(filepath.Join(dir, "Xvfb_screen0"))
	must(t, err)
	picture := image.NewRGBA(image.Rect(0, 0, int(binary.BigEndian.Uint32(data[16:])), int(binary.BigEndian.Uint32(data[20:]))))
	pixels := data[len(data)-len(picture.Pix):]
	for i := 0; i < len(pixels); i += 4 {
		copy(picture.Pix[i:], []byte{pixels[i+2], pixels[i+1], pixels[i], 255})
	}
	return picture
}

// unlike is the share of a picture's pixels that differ from another's by more than some levels of 255.
func unlike(a, b image.Image, levels uint32) float64 {
	area, count := a.Bounds(), 0
	for i := range area.Dx() * area.Dy() {
		r, g, blue, _ := a.At(i%area.Dx(), i/area.Dx()).RGBA()
		r2, g2, blue2, _ := b.At(i%area.Dx(), i/area.Dx()).RGBA()
		if max(max(r, r2)-min(r, r2), max(g, g2)-min(g, g2), max(blue, blue2)-min(blue, blue2)) > levels<<8 {
			count++
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}
