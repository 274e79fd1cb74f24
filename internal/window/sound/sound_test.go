package sound

import (
	"math"
	"slices"
	"testing"

	"savannah/genome"
	"savannah/internal/art"
	"savannah/internal/window/screen"
)

// heardPitch finds the period at which a sound is most like itself.
func heardPitch(s screen.Sound) float64 {
	best, most := 0, 0.0
	for period := rate / 900; period < rate/110; period++ {
		likeness := 0.0
		for i := range len(s) - period {
			likeness += float64(s[i]) * float64(s[i+period])
		}
		if likeness > most {
			best, most = period, likeness
		}
	}
	return rate / float64(best)
}

func TestAVoiceFallsWithAgeAndFollowsTheGenes(t *testing.T) {
	piping := genome.Looks{Head: 6}
	before := math.Inf(1)
	for _, figure := range []art.Figure{
		{Looks: piping, Sex: genome.Female},
		{Looks: piping, Sex: genome.Female, Growth: 1},
		{Sex: genome.Female, Growth: 1},
		{Sex: genome.Male, Growth: 1},
		{Sex: genome.Male, Growth: 1, Age: 1},
	} {
		heard := heardPitch(Voice(Pitch(figure), 0, "a"))
		if heard > .9*before || math.Abs(heard/Pitch(figure)-1) > .03 {
			t.Errorf("%+v is heard at %.0f Hz, not %.0f, after one at %.0f", figure, heard, Pitch(figure), before)
		}
		before = heard
	}
}

func TestSoundsAreShortAudibleAndFreeOfClicks(t *testing.T) {
	all := []screen.Sound{Voice(300, Hurt, "猫 bzz"), Voice(700, Glad, "a very long speech indeed")}
	for _, effect := range []Effect{Pet, Slap, Wave, Lift, Drop, Munch, Sip, Crack, Hatch, Alert} {
		all = append(all, effect())
	}
	for i, s := range all {
		if last := s[len(s)-1]; len(s) > rate || slices.Max(s) < 1500 || s[0] != 0 || max(last, -last) > 100 {
			t.Errorf("sound %d has %d samples, peaks at %d and ends at %d", i, len(s), slices.Max(s), last)
		}
	}
}
