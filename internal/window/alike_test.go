//go:build window && linux

package window

import (
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/screen"
	"savannah/internal/window/screentest"
)

func TestThePageAndTheWindowDrawAlike(t *testing.T) {
	browser, framebuffer := screentest.Browser(t), t.TempDir()
	useVirtualDisplay(t, "-fbdir", framebuffer)
	show := openScreen(t)
	folder := livetest.Folder(t, "garden", 10)
	r := newRig(t, folder)
	nextFrame := r.FrameFunc(t.Context())
	show(nextFrame)
	must(t, exec.Command("xdotool", "search", "--sync", "--name", "Savannah", "windowmove", "0", "0").Run())

	// The window watches until night, when there is added light to draw too.
	r.send(typing("3]]]]")...)
	await(t, "night falls", func() bool { show(nextFrame); return r.snapshot.Period() == "night" })
	r.send(typing(" ")...)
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
		share := unlike(desktop, p.screenshot())
		t.Logf("with %q, %.3f%% of the pixels differ", painter, 100*share)
		if share > .002 {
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
