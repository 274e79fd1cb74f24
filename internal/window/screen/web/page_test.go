package web

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"savannah/internal/art"
	"savannah/internal/window/input"
	"savannah/internal/window/screen"
	"savannah/internal/window/screentest"
)

func TestThePageReadsWhatIsWritten(t *testing.T) {
	browser := screentest.Browser(t)
	must(t, chromedp.Do(browser, chromedp.Navigate(serve(t, blank(nil)).Address())))
	random, e := rand.New(rand.NewPCG(1, 1)), newEncoder()
	var picture art.Picture
	for round := range 30 {
		// Stamps come, go, change places and move, some a little and some far.
		picture.Stamps = slices.DeleteFunc(picture.Stamps, func(art.Stamp) bool { return random.IntN(9) == 0 || round == 20 })
		for range random.IntN(40) {
			b := picture.Brush().Move(random.NormFloat64()*900, random.NormFloat64()*900).Turn(random.Float64()).Tint(art.Hex(random.Uint32()))
			art.Thumbnail(b.Scale(1+99*random.Float64()), []string{"den", "creature", "water"}[random.IntN(3)])
		}
		for i := range picture.Stamps {
			if picture.Stamps[i].Place.X0 += random.NormFloat64(); random.IntN(20) == 0 {
				slices.Reverse(picture.Stamps[random.IntN(i+1):i])
			}
		}
		message, err := e.encode(screen.Frame{Picture: &picture}, 1, 1, 1)
		must(t, err)
		got, err := chromedp.Run(browser, chromedp.Evaluate[[]int32](fmt.Sprintf(`import("./frames.js").then(async ({FrameReader}) =>
			[...(await (window.reader ??= new FrameReader()).read(Uint8Array.from(atob(%q), c => c.charCodeAt()).buffer)).stamps])`,
			base64.StdEncoding.EncodeToString(message)), chromedp.EvalAwaitPromise))
		must(t, err)
		var want []int32
		for _, q := range e.stamps.last {
			want = append(want, q.slot, q.x, q.y, q.ux, q.uy, q.vx, q.vy, q.r, q.g, q.b, q.a)
		}
		if len(e.stamps.last) != len(picture.Stamps) || !slices.Equal(got, want) {
			t.Fatalf("frame %d of %d stamps was misread", round, len(picture.Stamps))
		}
	}
}

func TestThePagePlaysASound(t *testing.T) {
	browser := screentest.Browser(t)
	s := serve(t, func(events []input.Event, _ screen.Size) (screen.Frame, bool) {
		frame := screen.Frame{Picture: new(art.Picture)}
		if slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.Released }) {
			frame.Sounds = []screen.Sound{{0, 16384, -32768}}
		}
		return frame, true
	})
	must(t, chromedp.Do(browser, chromedp.Navigate(s.Address()), chromedp.WaitNotVisible(chromedp.ID("status"))))
	_, err := chromedp.Run(browser, chromedp.Evaluate[bool](`!!(window.heard = new Promise(resolve => {
		AudioBufferSourceNode.prototype.start = function() { resolve([this.buffer.sampleRate, ...this.buffer.getChannelData(0)]); }; }))`))
	must(t, err)
	must(t, chromedp.Do(browser, chromedp.MouseClickXY(50, 50)))
	if got, err := chromedp.Run(browser, chromedp.Evaluate[[]float64]("heard", chromedp.EvalAwaitPromise)); !slices.Equal(got, []float64{screen.SampleRate, 0, .5, -1}) {
		t.Errorf("it played %v, %v", got, err)
	}
}

func TestKeysAreNamedAsInTheWindow(t *testing.T) {
	for _, c := range []struct {
		key, code string
		want      input.Key
	}{{"S", "KeyS", 's'}, {"s", "Semicolon", 's'}, {"ы", "KeyS", 's'}, {"х", "BracketLeft", '['}, {"Enter", "NumpadEnter", input.Enter}} {
		if event, known := (report{Kind: "keydown", Key: c.key, Code: c.code}).event(1); !known || event.Key != c.want {
			t.Errorf("%+v gave %+v", c, event)
		}
	}
}
