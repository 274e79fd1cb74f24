package window

import (
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/live"
	"savannah/internal/window/ui"
)

// toast is a notice on its way through the window.
type toast struct {
	live.Notice
	ends float64
}

const maxToasts = 3

func (a *App) showMessage(text string) { a.showNotice(live.Notice{Text: text}) }

func (a *App) showNotice(notice live.Notice) {
	seconds := 3 + float64(len(notice.Text))/20
	if notice.Failure {
		seconds *= 2
	}
	if isCreature(notice.Arrival) {
		a.follow(notice.Arrival)
	}
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return t.Text == notice.Text })
	a.toasts = append(a.toasts[max(len(a.toasts)+1-maxToasts, 0):], toast{notice, a.clock + seconds})
}

func (a *App) drawToasts() {
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return t.ends < a.clock })
	top := 2*gutter + 52.0
	for _, t := range a.toasts {
		lines := art.Body.Wrap(t.Text, min(500, a.scene.Camera.Window.W-2*gutter-28))
		box := art.Rect{X: gutter, Y: top, H: 14 + 18*float64(len(lines))}
		for _, line := range lines {
			box.W = max(box.W, art.Body.Width(line)+28)
		}
		b, paper := a.page.Fade(art.Ramp(0, .4, t.ends-a.clock)), ui.Panel
		if t.Failure {
			paper = art.Hex(0x9c2f26)
		}
		b.Tint(paper.Fade(.88)).RoundBox(box, 12)
		for i, line := range lines {
			b.Tint(ui.Text).Text(art.Body, box.X+14, top+16+18*float64(i), line)
		}
		top += box.H + 6
	}
}
