package world_test

import (
	"testing"

	"savannah/world"
)

// idler only rests, and so dies of its first need.
type idler struct{ norn, tended bool }

func (*idler) Act(*world.Senses) world.Action { return world.Rest }
func (*idler) Physiology() world.Physiology   { return world.Physiology{} }
func (i *idler) IsNorn() bool                 { return i.norn }
func (i *idler) SetTended(tended bool)        { i.tended = tended }

func TestOnlyANornIsSparedItsNeedsAndOnlyInTheGarden(t *testing.T) {
	for _, name := range []string{"garden", "standard"} {
		for _, norn := range []bool{true, false} {
			settings, _ := world.Named(name)
			settings.Dangers = world.Dangers{}
			mind := &idler{norn: norn}
			life, err := world.Live(settings, 1, mind)
			if spared := norn && name == "garden"; err != nil || (life.Cause == world.ByOldAge) != spared || mind.tended != spared {
				t.Errorf("in %s, %+v died of %v (%v)", name, mind, life.Cause, err)
			}
		}
	}
}
