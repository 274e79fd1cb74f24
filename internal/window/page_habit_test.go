//go:build !window

package window

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"savannah/creature"
	"savannah/internal/window/livetest"
	"savannah/population/training"
	"savannah/population/wild"
	"savannah/saves/runs"
	"savannah/world"
)

func pupilIn(folder *runs.Folder, body world.ID) *creature.Creature {
	return folder.Run.(*wild.Run).Inhabitant(body).Creature
}

func TestPetsFromThePageMakeAHabit(t *testing.T) {
	const founders, pets, chances = 4, 10, 200
	folder := livetest.Folder(t, "garden", founders)
	p := openPage(t, folder, chromedp.EmulateViewport(960, 540))
	var pupil world.ID
	p.with(func() { pupil = p.scene.Selected.Number })
	habit := func(folder *runs.Folder, deed training.Deed) (taken int) {
		class := training.Class{Make: training.Copies(pupilIn(folder, pupil)), Creatures: 1, Seed: 1}
		must(t, class.Each(t.Context(), func(_ int, copied *training.Pupil, _ *rand.Rand) { taken = copied.Taken(deed.When(), chances, 1) }))
		return taken
	}

	// A twin's first days show what the pupil does unasked. The lesson is the commonest such deed that has room to grow.
	scout, counts := livetest.Folder(t, "garden", founders), map[string]int{}
	for range 2 * world.DaySteps {
		scout.Run.(*wild.Run).Step()
		counts[pupilIn(scout, pupil).Deed().String()]++
	}
	deeds := training.Deeds()
	slices.SortStableFunc(deeds, func(a, b training.Deed) int { return counts[b.String()] - counts[a.String()] })
	deed := deeds[slices.IndexFunc(deeds, func(deed training.Deed) bool { return !deed.Plain() && habit(scout, deed) < chances*3/4 })]

	// Another twin, petted directly, tells when the deed is done, so that the page need not be asked after each step.
	guide := livetest.Folder(t, "garden", founders)
	ahead := guide.Run.(*wild.Run)
	for given := range pets {
		for ; ahead.Inhabitant(pupil) != nil && pupilIn(guide, pupil).Deed().String() != deed.String(); ahead.Step() {
			p.run.Step()
		}
		if ahead.Inhabitant(pupil) == nil {
			t.Fatalf("it died after %d pets for %v", given, deed)
		}
		must(t, ahead.World().Apply(world.Gesture{Kind: world.HandPet, Target: pupil}))
		ahead.Step()
		p.do(chromedp.KeyEvent("p"))
		p.until("the pet is felt", func() bool { return p.snapshot.Now == ahead.World().Now() })
		for range 8 {
			ahead.Step()
			p.run.Step()
		}
	}
	p.stop()
	p.close()
	petted, control := habit(folder, deed), habit(unwatchedTwin(t, folder, founders), deed)
	t.Logf("of %d chances to %v it takes %d, and its unpetted twin %d", chances, deed, petted, control)
	if petted < control+chances/10 {
		t.Error("the pets made no habit")
	}
}
