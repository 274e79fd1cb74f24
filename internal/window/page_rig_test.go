package window

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"savannah/internal/window/input"
	"savannah/internal/window/livetest"
	"savannah/internal/window/screen"
	"savannah/internal/window/screen/web"
	"savannah/internal/window/screentest"
	"savannah/population/wild"
	"savannah/saves/runs"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// served is a rig behind a server of the test's own. The server's goroutine owns the app, so a test reads it through with.
type served struct {
	rig
	address string
	mutex   sync.Mutex
	frozen  bool // animation stands still
	size    screen.Size
	stop    func()
}

func serve(r rig) *served {
	server, err := web.Listen(0)
	must(r.t, err)
	r.inBrowser = true
	r.send(input.Event{Kind: input.Away})
	ctx, cancel := context.WithCancel(context.Background())
	s, ended, nextFrame := &served{rig: r, address: server.Address()}, make(chan struct{}), r.FrameFunc(ctx)
	go func() {
		defer close(ended)
		server.Show(ctx, func(events []input.Event, size screen.Size) (frame screen.Frame, open bool) {
			s.with(func() {
				s.size = size
				if frame, open = r.output, true; !s.frozen {
					frame, open = nextFrame(events, size)
				}
			})
			return frame, open
		})
	}()
	s.stop = sync.OnceFunc(func() { cancel(); <-ended; must(r.t, server.Close()) })
	r.t.Cleanup(s.stop)
	return s
}

func (s *served) with(do func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	do()
}

// page is a served rig in Chromium.
type page struct {
	*served
	browser context.Context
}

func openPage(t *testing.T, folder *runs.Folder, device chromedp.Action[chromedp.Void]) *page {
	browser := screentest.Browser(t)
	p := &page{serve(newRig(t, folder)), browser}
	p.open("", device)
	return p
}

func call[P, R any](p *page, command cdp.Command[P, R], params P) {
	p.t.Helper()
	_, err := chromedp.Call(p.browser, command, params)
	must(p.t, err)
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.browser, steps...))
}

func evaluate[T any](p *page, script string) T {
	p.t.Helper()
	result, err := chromedp.Run(p.browser, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(p.t, err)
	return result
}

func (p *page) holds(script string) {
	p.t.Helper()
	await(p.t, script, func() bool { return evaluate[bool](p, script) })
}

// open waits for the first picture.
func (p *page) open(fragment string, device chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.do(device, chromedp.Navigate("about:blank"), chromedp.Navigate(p.address+fragment))
	p.holds(`document.getElementById("status").hidden`)
}

func (p *page) screenshot() image.Image {
	p.t.Helper()
	data, err := chromedp.Run(p.browser, chromedp.CaptureScreenshot())
	must(p.t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	must(p.t, err)
	return picture
}

// paintGround draws until the ground, which is painted in the background, is whole.
func (r rig) paintGround(size screen.Size) {
	await(r.t, "the ground is painted", func() bool { r.frame(nil, size, 0); return !r.scene.Painting() })
}

// unwatchedTwin is a garden that has made as many steps as another, with nobody looking.
func unwatchedTwin(t testing.TB, folder *runs.Folder, founders int) *runs.Folder {
	twin := livetest.Folder(t, "garden", founders)
	for range folder.Run.(*wild.Run).World().Now() {
		twin.Run.(*wild.Run).Step()
	}
	must(t, twin.Save())
	return twin
}
