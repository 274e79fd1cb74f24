//go:build linux

package window

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/coder/websocket"

	"savannah/internal/window/livetest"
	"savannah/internal/window/screentest"
	"savannah/internal/window/ui"
	"savannah/population/wild"
	"savannah/world"
)

var crowdedScenes = []struct {
	name, keys string
	herded     bool
}{{name: "whole-map", keys: "3------------"}, {name: "herded", keys: "3f---", herded: true}, {name: "close", keys: "3"}}

// crowdedRig has 600 creatures and the Brain tab open.
func crowdedRig(b *testing.B, keys string, herded bool) rig {
	folder := livetest.Folder(b, "standard", 600, func(s *world.Settings) { s.Size = 80 })
	wild := folder.Run.(*wild.Run)
	for range 60 {
		wild.Step()
	}
	if herded {
		herd(b, wild)
	}
	r := newRig(b, folder)
	r.send(typing(keys)...)
	r.rest()
	r.paintGround(usualSize)
	return r
}

// BenchmarkFramesSent measures the program's side alone, at the usual pace, with a page that draws at once.
func BenchmarkFramesSent(b *testing.B) {
	for _, scene := range crowdedScenes {
		b.Run(scene.name, func(b *testing.B) {
			r := crowdedRig(b, scene.keys, scene.herded)
			x, y := r.sayButton()
			r.send(typing(" ")...)
			s := serve(r)
			socket, _, err := websocket.Dial(b.Context(), s.address+"frames", nil)
			must(b, err)
			socket.SetReadLimit(-1)
			next := func(reports ...string) []byte {
				for _, report := range reports {
					must(b, socket.Write(b.Context(), websocket.MessageText, []byte(report)))
				}
				_, message, err := socket.Read(b.Context())
				must(b, err)
				return message
			}
			const drawn = `{"kind":"drawn"}`
			first, sent, before := len(next(`{"kind":"size","x":1280,"y":800,"amount":1}`)), 0, processorTime(b)
			for b.Loop() {
				sent += len(next(drawn))
			}
			b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/frame")
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
			b.ReportMetric(float64(sent)/1e3/b.Elapsed().Seconds(), "kB/s")
			b.ReportMetric(float64(first)/1e3, "first-kB")
			s.with(func() {
				b.ReportMetric(float64(r.creaturesInView()), "in-view")
				b.ReportMetric(float64(len(r.picture.Stamps)), "stamps")
			})
			clicked := time.Now()
			for message := next(drawn, fmt.Sprintf(`{"kind":"press","x":%g,"y":%g}`, x, y)); !bytes.Contains(message, []byte(`"textField"`)); {
				message = next(drawn)
			}
			b.ReportMetric(time.Since(clicked).Seconds()*1000, "click-ms")
			must(b, socket.CloseNow())
		})
	}
}

func (r rig) sayButton() (x, y float64) {
	regions, hint := r.page.Regions(), r.buttons(cmdSay)[0].Hint
	return regions[slices.IndexFunc(regions, func(region ui.Region) bool { return region.Hint == hint })].Centre()
}

func (r rig) creaturesInView() (count int) {
	for _, actor := range r.snapshot.Actors {
		if isCreature(actor.ID) && r.scene.Camera.Window.Contains(r.middle(actor.ID)) {
			count++
		}
	}
	return count
}

// clickAnswered is the milliseconds from a click on the Say button to the end of drawing the frame that shows it.
const clickAnswered = `new Promise(resolve => {
	const field = document.getElementById("text"), began = performance.now();
	const at = {clientX: %g, clientY: %g};
	new MutationObserver((_, observer) => {
		if (field.hidden) return; // every frame sets it, changed or not
		observer.disconnect();
		resolve(performance.now() - began);
	}).observe(field, {attributeFilter: ["hidden"]});
	for (const type of ["mousedown", "mouseup"]) document.querySelector("canvas").dispatchEvent(new MouseEvent(type, {...at, bubbles: true}));
})`

// BenchmarkPage times the first picture and a click's answer in Chromium, with no graphics card.
func BenchmarkPage(b *testing.B) {
	for _, scene := range crowdedScenes {
		b.Run(scene.name, func(b *testing.B) {
			browser, r := screentest.Browser(b), crowdedRig(b, scene.keys, scene.herded)
			x, y := r.sayButton()
			r.send(typing(" ")...)
			p, began := &page{serve(r), browser}, time.Now()
			p.open("", chromedp.EmulateViewport(1280, 800))
			opening, sum, slowest := time.Since(began), 0.0, 0.0
			_, err := chromedp.Call(browser, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			must(b, err)
			frames := 0
			p.with(func() { frames = r.frames })
			for b.Loop() {
				time.Sleep(107 * time.Millisecond)
				took := evaluate[float64](p, fmt.Sprintf(clickAnswered, x, y))
				sum, slowest = sum+took, max(slowest, took)
				p.with(func() { r.prompt = nil })
				await(b, "the prompt closes", func() bool { return evaluate[bool](p, `document.getElementById("text").hidden`) })
			}
			b.ReportMetric(opening.Seconds(), "first-picture-s")
			b.ReportMetric(sum/float64(b.N), "click-ms")
			b.ReportMetric(slowest, "slowest-click-ms")
			p.with(func() { frames = r.frames - frames })
			b.ReportMetric(float64(frames)/b.Elapsed().Seconds(), "frames/s")
			usage, err := chromedp.Call(browser, performance.GetMetrics, cdp.Empty{})
			must(b, err)
			for _, metric := range usage.Metrics {
				if metric.Name == "TaskDuration" {
					b.ReportMetric(metric.Value*1000/float64(frames), "page-cpu-ms/frame")
				}
			}
		})
	}
}

// processorTime is that of every thread, the software renderer's included. Other programs barely disturb it.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// herd carries everyone into one screenful, with the middle square the most crowded.
func herd(b *testing.B, wild *wild.Run) {
	w := wild.World()
	for i, m := range wild.Members() {
		at := world.Point{X: w.Size() / 2, Y: w.Size() / 2}
		if i < len(wild.Members())*9/10 {
			at.X, at.Y = at.X+i%9-4, at.Y+i/9%10-4
		}
		if err := errors.Join(w.Apply(world.Gesture{Kind: world.HandPickUp, Target: m.Body}), w.Apply(world.Gesture{Kind: world.HandDrop, At: at})); err != nil {
			b.Fatal(err)
		}
	}
}
