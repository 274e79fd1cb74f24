package window

import (
	"slices"
	"strings"
	"testing"

	"savannah/internal/art"
	"savannah/internal/window/livetest"
	"savannah/internal/window/sound"
	"savannah/internal/window/view"
	"savannah/world"
)

func TestTheHandIsHeardUnlessMuted(t *testing.T) {
	r := newRig(t, livetest.Folder(t, "garden", 2))
	if r.send(typing("p")...); len(r.output.Sounds) != 2 || !slices.Equal(r.output.Sounds[0], sound.Pet()) {
		t.Errorf("a pet made %d sounds", len(r.output.Sounds))
	}
	if r.send(typing("mpxw")...); len(r.output.Sounds) > 0 {
		t.Errorf("%d sounds were made while muted", len(r.output.Sounds))
	}
}

func TestWordsCanBeChosenFromTheList(t *testing.T) {
	p := newRig(t, livetest.Folder(t, "garden", 2)).player()
	p.press("Say", "eat")
	p.keys("fr")
	p.press("fruit", "OK")
	p.close()
	if got := savedGestures(t, p.dir); len(got) != 1 || got[0].Words[0].Text != "eat" || got[0].Words[1].Text != "fruit" {
		t.Errorf("the hand did %+v", got)
	}
}

func TestAnyChemicalIsInjectedAndGraphed(t *testing.T) {
	p := newRig(t, livetest.Folder(t, "garden", 2)).player()
	p.press("Care", "255 units", "Any other")
	if p.keys("unobtainium\r"); p.prompt == nil || !p.toasts[len(p.toasts)-1].Failure {
		t.Fatal("an unknown chemical was not refused")
	}
	p.keys("200\r")
	p.find("chemical-200")
	if levels := p.snapshot.Details.Injected[0].Levels; levels[0] != 255 {
		t.Errorf("the graph shows %v", levels)
	}
}

func TestEvolutionIsSeenInABredRun(t *testing.T) {
	p := newRig(t, livetest.Folder(t, "plains", 12)).player()
	var report string
	p.openFile = func(path string) { report = path }
	p.stepBy(2 * world.DaySteps)
	p.press("Garden", "Evolution", "generation")
	p.find("Mean generation")
	p.press("teeth")
	p.find("Mean teeth")
	p.press("species")
	p.find("Numbers of each species")
	p.keys("----------")
	p.rest()
	one := p.snapshot.MostCrowded()
	colour := p.scene.Marks(one)
	if dots := len(slices.DeleteFunc(slices.Clone(p.picture.Stamps), func(s art.Stamp) bool { return s.Tint != colour })); dots < 2*p.snapshot.Creatures {
		t.Errorf("%d stamps have the species' colour", dots)
	}
	p.selectCreature(view.ID{})
	p.press("Garden", p.snapshot.Garden.Species[one.Member.Species])
	if visited := p.snapshot.Find(p.scene.Selected); visited == nil || visited.Member.Species != one.Member.Species || !p.following {
		t.Errorf("it went to %v", visited)
	}
	p.press("Open the report")
	p.until("the report is opened", func() bool { return strings.HasSuffix(report, "report.html") })
}
