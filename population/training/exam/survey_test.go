package exam

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"savannah/population/training"
	"savannah/saves"
)

var (
	surveySize      = flag.Int("survey", 0, "discriminations for TestSurvey to draw")
	surveyGenome    = flag.String("genome", "founder", "the genome that TestSurvey teaches")
	surveyLesion    = flag.String("lesion", "", "a lobe for TestSurvey to silence")
	surveySeed      = flag.Uint64("seed", 1, "the seed of TestSurvey")
	surveyCreatures = flag.Int("creatures", 20, "the class of TestSurvey")
)

const surveyOpportunities = 200

// TestSurvey teaches discriminations drawn at random, 15 pets and 15 slaps each, and
// prints the gap that each leaves: petted less slapped, less the same for the twins.
func TestSurvey(t *testing.T) {
	if *surveySize == 0 {
		t.Skip("it takes a minute; ask for it with -survey 100")
	}
	file, err := saves.Load(*surveyGenome)
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(*surveySeed, 0))
	wide, redrawn, sum := 0, 0, 0.0
	for drawn := 0; drawn < *surveySize; {
		cases := drawCases(rng, 1)
		class := training.Class{Make: training.Adults(file.Genome, 0), Creatures: *surveyCreatures, Seed: rng.Uint64()}
		// The whole class decides, so that a survey with a lesion draws the same lessons.
		if before := teachApart(t, class, cases, 0); math.Abs(before[0].Control-before[1].Control) >= innateGap {
			redrawn++
			continue
		}
		class.Lesion = *surveyLesion
		f := teachApart(t, class, cases, 15)
		gap := f[0].effect() - f[1].effect()
		if drawn, sum = drawn+1, sum+gap; gap >= 0.5 {
			wide++
		}
		fmt.Printf("%5.2f  petted %.2f slapped %.2f  twins %.2f %.2f  %s, not %s\n", gap, f[0].Trained, f[1].Trained, f[0].Control, f[1].Control, cases[0], cases[1].Cues[0])
	}
	fmt.Printf("%d of %d have a gap of 0.5 or more; the mean is %.3f; %d were redrawn\n", wide, *surveySize, sum/float64(*surveySize), redrawn)
	if *surveyLesion == "" && 10*wide < 9**surveySize {
		t.Error("fewer than nine in ten were learned")
	}
}

func teachApart(t *testing.T, class training.Class, cases []training.Lesson, times int) []Figure {
	t.Helper()
	figures, err := measure(t.Context(), class, surveyOpportunities, nil, func(s *sitting) {
		s.discriminate(times, cases[0], cases[1])
		s.measureBoth(cases[0], cases[1], "")
	})
	if err != nil {
		t.Fatal(err)
	}
	return figures
}
