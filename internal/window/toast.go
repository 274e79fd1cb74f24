package window

import (
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/live"
	"savannah/internal/window/sound"
	"savannah/internal/window/ui"
	"savannah/population"
)

// toast is a notice on its way through the window.
type toast struct {
	live.Notice
	ends float64
}

const maxToasts = 3

func (a *App) showMessage(text string) { a.showNotice(live.Notice{Text: text}) }

// takeNotice acts on a notice from the run.
func (a *App) takeNotice(notice live.Notice) {
	a.noteHatched(notice)
	if isCreature(notice.Arrival) {
		a.follow(notice.Arrival)
	}
	switch {
	case a.speed > 2: // they would come in a flood
	case notice.Hatched:
		a.play(sound.Hatch)
	case notice.Failure:
		a.play(sound.Alert)
	}
	if notice.Report == "" || a.openFile == nil {
		a.output.Downloads = append(a.output.Downloads, notice.Exported...)
	} else {
		a.openFile(notice.Report)
	}
	if notice.Text != "" && (a.hatching == nil || notice.Failure) {
		a.showNotice(notice)
	}
}

func (a *App) showNotice(notice live.Notice) {
	seconds := 3 + float64(len(notice.Text))/20
	if notice.Failure {
		seconds *= 2
	}
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return t.Text == notice.Text })
	a.toasts = append(a.toasts[max(len(a.toasts)+1-maxToasts, 0):], toast{notice, a.clock + seconds})
}

func (a *App) drawToasts() {
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return t.ends < a.clock })
	shown := a.toasts
	if narrow(a.scene.Camera.Window) { // where they lie over the panel
		shown = shown[max(len(shown)-1, 0):]
	}
	for _, t := range shown {
		lines := art.Body.Wrap(t.Text, clockFrame.W-28)
		box := a.nextBanner(14 + 18*float64(len(lines)))
		box.W = 0
		for _, line := range lines {
			box.W = max(box.W, art.Body.Width(line)+28)
		}
		b, paper := a.page.Fade(art.Ramp(0, .4, t.ends-a.clock)), ui.Panel
		if t.Failure {
			paper = art.Hex(0x9c2f26)
		}
		b.Tint(ui.Muted.Fade(.7)).RoundBox(box.Inset(-1), 13)
		b.Tint(paper).RoundBox(box, 12)
		if t.About != population.Nobody {
			a.page.AddRegion(ui.Region{Rect: box, Press: func() { a.showPage(t.About) }})
		}
		for i, line := range lines {
			b.Tint(ui.Text).Text(art.Body, box.X+14, box.Y+16+18*float64(i), line)
		}
	}
}
