//go:build !window

package window

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	devtools "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"savannah/internal/window/livetest"
	"savannah/internal/window/view"
	"savannah/world"
)

// find is where the selected creature is, once it and the camera have come to rest.
func (p *page) find(id view.ID) (x, y float64) {
	p.with(func() {
		for range 150 {
			p.advance(p.size, 1./30)
		}
		x, y = p.middle(id)
	})
	return x, y
}

func TestPlayingInChromium(t *testing.T) {
	p := openPage(t, livetest.Folder(t, "garden", 2), chromedp.EmulateViewport(1280, 800))
	var pupil view.Actor
	p.with(func() { pupil = *p.snapshot.Find(p.scene.Selected) })
	p.do(chromedp.KeyEvent("\x1b"))
	p.holds(`document.title == "Savannah"`)
	x, y := p.find(pupil.ID)
	p.do(chromedp.MouseClickXY(x, y))
	p.holds(`document.title == "` + pupil.Name + ` - Savannah"`)

	p.do(chromedp.DragAndDropXY(x, y, x+200, y))
	p.until("it is put down", func() bool { a := p.snapshot.Find(pupil.ID); return !a.Held && a.Square != pupil.Square })
	x, y = p.find(pupil.ID)
	p.do(chromedp.MouseClickXY(x, y, chromedp.ButtonRight), chromedp.KeyEvent("x\reat "))
	p.holds(`document.activeElement.id == "text"`)
	call(p, devtools.InsertText, devtools.InsertTextParams{Text: "fruit"}) // as a paste or a phone's keyboard does
	p.do(chromedp.KeyEvent("\rn<b>Kito\r"))
	p.holds(`document.title == "<b>Kito - Savannah"`)

	downloads := t.TempDir()
	call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	p.do(chromedp.KeyEvent("e"))
	for _, name := range []string{"b-kito-1.creature", "b-kito-1.png"} {
		await(t, name+" is downloaded", func() bool {
			got, _ := os.ReadFile(filepath.Join(downloads, name))
			want, err := os.ReadFile(filepath.Join(p.dir, "exports", name))
			return err == nil && len(got) > 0 && bytes.Equal(got, want)
		})
	}
	pet, egg := filepath.Join(downloads, "b-kito-1.creature"), filepath.Join(downloads, "b-kito-1.png")
	for _, stage := range []devtools.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, devtools.DispatchDragEvent, devtools.DispatchDragEventParams{Type: stage, X: 300, Y: 300,
			Data: &devtools.DragData{Items: []*devtools.DragDataItem{}, Files: []string{pet}, DragOperationsMask: 1}})
	}
	p.until("the dropped creature arrives", func() bool { return p.snapshot.Creatures == 3 })

	p.do(chromedp.KeyEvent("i" + egg + "\r"))
	p.until("a typed path is refused", func() bool { return slices.ContainsFunc(p.toasts, func(t toast) bool { return t.Failure }) })
	p.do(chromedp.KeyEvent("i"))
	p.holds(`document.elementFromPoint(590, 700).id == "chooser"`)
	p.do(chromedp.SetUploadFiles(chromedp.ID("chooser"), []string{egg}))
	p.until("the chosen egg arrives", func() bool { return p.snapshot.Creatures == 4 && p.prompt == nil })

	p.do(chromedp.Reload())
	p.holds(`document.getElementById("status").hidden && document.title.endsWith(" - Savannah")`)
	p.stop()
	p.holds(`document.getElementById("status").textContent.includes("has closed")`)
	p.close()
	want := []world.GestureKind{world.HandPickUp, world.HandDrop, world.HandPet, world.HandSlap, world.HandSay}
	got := savedGestures(t, p.dir)
	if !slices.EqualFunc(got, want, func(g world.Gesture, kind world.GestureKind) bool { return g.Kind == kind }) ||
		got[2].Target != pupil.Number || got[3].Target != pupil.Number || got[4].Words[1].Text != "fruit" {
		t.Errorf("the hand did %+v", got)
	}
}

func TestTimePassesOnlyWhileThePageIsWatchedAndWatchingChangesNothing(t *testing.T) {
	folder := livetest.Folder(t, "garden", 6)
	p := openPage(t, folder, chromedp.EmulateViewport(960, 540))
	passes := func() {
		t.Helper()
		then := p.run.Latest().Now
		p.until("time passes", func() bool { return p.snapshot.Now > then+20 })
	}
	stands := func() {
		t.Helper()
		p.until("the game knows that nobody watches", func() bool { return p.away })
		time.Sleep(100 * time.Millisecond)
		then := p.run.Latest().Now
		if time.Sleep(200 * time.Millisecond); p.run.Latest().Now != then {
			t.Error("time passed unwatched")
		}
	}
	hide := func(hidden string) {
		evaluate[bool](p, `Object.defineProperty(document, "hidden", {value: `+hidden+`, configurable: true}).dispatchEvent(new Event("visibilitychange"))`)
	}
	p.do(chromedp.KeyEvent("]]]\t3--"), chromedp.MouseClickXY(400, 200))
	passes()
	hide("true")
	stands()
	hide("false")
	passes()
	// The page's connection is cut from its own end, and it makes another.
	evaluate[bool](p, `{
		const { send } = WebSocket.prototype;
		WebSocket.prototype.send = function() { WebSocket.prototype.send = send; this.close(3000); };
	} true`)
	stands()
	passes()
	p.do(chromedp.Navigate("about:blank"))
	stands()
	p.stop()
	p.close()
	if twin := unwatchedTwin(t, folder, 6); twin.StateHash() != folder.StateHash() {
		t.Error("watching changed the run")
	}
}

func TestFingersOnADensePhone(t *testing.T) {
	p := openPage(t, livetest.Folder(t, "garden", 2), chromedp.EmulateViewport(390, 700, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.holds(`document.querySelector("canvas").width == 780`)
	var pupil view.Actor
	var toCSS, zoom float64
	p.with(func() { pupil, toCSS, zoom = *p.snapshot.Find(p.scene.Selected), p.size.Scale/2, p.scene.Camera.Zoom })
	touch := func(stage devtools.DispatchTouchEventType, places ...float64) {
		fingers := []*devtools.TouchPoint{}
		for i := 0; i < len(places); i += 2 {
			fingers = append(fingers, &devtools.TouchPoint{X: places[i] * toCSS, Y: places[i+1] * toCSS, ID: new(float64(i))})
		}
		call(p, devtools.DispatchTouchEvent, devtools.DispatchTouchEventParams{Type: stage, TouchPoints: fingers})
	}
	x, y := p.find(pupil.ID)
	touch("touchStart", x, y)
	touch("touchMove", x+120, y)
	touch("touchEnd")
	p.until("a finger carries it", func() bool { a := p.snapshot.Find(pupil.ID); return !a.Held && a.Square != pupil.Square })
	touch("touchStart", 60, 790)
	touch("touchEnd")
	p.until("the Pet button pets", func() bool { return p.snapshot.Details.Credit.Petted })
	touch("touchStart", 130, 200, 330, 200)
	touch("touchMove", 180, 200, 280, 200)
	touch("touchEnd")
	p.until("a pinch zooms out", func() bool { return p.scene.Camera.Zoom < .6*zoom })
	if shot := p.screenshot(); shot.Bounds().Dx() != 780 {
		t.Errorf("the picture is %v", shot.Bounds())
	}
}

func (s *served) until(what string, done func() bool) {
	s.t.Helper()
	await(s.t, what, func() (is bool) { s.with(func() { is = done() }); return is })
}
