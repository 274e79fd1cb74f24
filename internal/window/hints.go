package window

import (
	"cmp"
	"strings"

	"savannah/internal/art"
	"savannah/internal/window/live"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// hints lead a newcomer on, one at a time. NAME stands for the selected creature.
var hints = []struct {
	text string
	done func(*App) bool
}{
	{"Choose an egg in the hatchery, and press Hatch.", func(a *App) bool { return a.snapshot.Creatures > 0 }},
	{"Pet NAME: right-click, or press Pet. Whatever you pet a creature for, it does more.", func(a *App) bool { return a.credit().Petted }},
	{"Press Say, and tell NAME to “run”.", func(a *App) bool { return a.hand.said != "" }},
	{"Now a trick. Say “bop”, then “clean”, and pet NAME as it washes. After a few rounds, look at the Habits tab.", func(a *App) bool {
		return a.inspecting() && a.snapshot.Details.Habits.Mention("hears")
	}},
	{"Press Garden and hatch a mate. When both have grown, pair them in the Care tab.", func(a *App) bool { return a.snapshot.Creatures > 1 }},
}

func (a *App) credit() view.Credit {
	if a.inspecting() {
		return a.snapshot.Details.Credit
	}
	return view.Credit{}
}

func (a *App) setHints(done int) {
	a.hintsDone = done
	a.run.SetHints(done)
}

func (a *App) drawHint() {
	for a.hintsDone < len(hints) && hints[a.hintsDone].done(a) {
		a.setHints(a.hintsDone + 1)
	}
	if a.hintsDone >= len(hints) || a.hatching != nil {
		return
	}
	name := "your pet"
	if actor := a.snapshot.Find(a.scene.Selected); actor != nil {
		name = cmp.Or(actor.Name, name)
	}
	text := strings.ReplaceAll(hints[a.hintsDone].text, "NAME", name)
	page, lines := &a.page, art.Body.Wrap(text, clockFrame.W-92)
	box := a.nextBanner(max(18+18*float64(len(lines)), 40))
	page.Tint(art.Cream).RoundBox(box, 12)
	page.AddRegion(ui.Region{Rect: box, Label: text})
	for i, line := range lines {
		page.Tint(art.Ink).Text(art.Body, box.X+14, box.Y+box.H/2+18*(float64(i)-float64(len(lines)-1)/2), line)
	}
	for i, button := range []ui.Button{
		{Icon: art.Icons.Step, Hint: "The next hint", Press: func() { a.setHints(a.hintsDone + 1) }},
		{Icon: art.Icons.Close, Hint: "No more hints", Press: func() { a.setHints(live.AllHints) }},
	} {
		button.Colour = art.Hex(0x9a7b62)
		page.Button(art.Rect{X: box.X + box.W - 70 + 33*float64(i), Y: box.Y + box.H/2 - 15, W: 30, H: 30}, button)
	}
}
