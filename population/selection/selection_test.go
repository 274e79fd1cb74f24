package selection_test

import (
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/population/selection"
)

func FuzzParse(f *testing.F) {
	for _, text := range []string{"blue", " Least: LONG-LIFE ", "EXEC: wc -l", "least:exec:echo 1", "exec:", "least:"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := selection.Parse(text)
		if err != nil {
			return
		}
		if again, err := selection.Parse(s.String()); err != nil || again != s {
			t.Errorf("%q is %+v, which reads back as %+v (%v)", text, s, again, err)
		}
		if _, isProgram := selection.Program(s); s.NeedsJudge() && isProgram == (selection.JudgeOf(s) != nil) {
			t.Errorf("%q must be either a program or a built-in measure", text)
		}
	})
}

func measure(t *testing.T, name string, g *genome.Genome) float64 {
	t.Helper()
	merit, err := selection.JudgeOf(population.Selection{Measure: name})(t.Context(), g, genome.Female)
	if err != nil {
		t.Fatal(err)
	}
	return merit
}

func TestAColourRunsFromItsOppositeToItself(t *testing.T) {
	for coat, want := range map[[3]uint8]float64{{0, 0, 255}: 1, {255, 255, 0}: 0} {
		g, err := creature.Founder().WithLooks(genome.Looks{Colour: coat})
		if err != nil {
			t.Fatal(err)
		}
		if got := measure(t, "blue", g); got != want {
			t.Errorf("%v is %v blue, want %v", coat, got, want)
		}
	}
}

func TestEveryBodyTraitIsAMeasureOfItsOwn(t *testing.T) {
	for feature := range genome.FeatureCount {
		var build genome.Build
		build[feature] = 51
		g := populationtest.Built(t, build)
		for other := range genome.FeatureCount {
			name := names.Features.Name(other)
			if got := measure(t, name, g); (got > 0.7) != (other == feature) {
				t.Errorf("with the build %v, %s is %.2f", build, name, got)
			}
		}
	}
}

func TestOneThatFeelsNoPetIsLessTame(t *testing.T) {
	numb := populationtest.Without(t, func(v genome.Value) bool {
		s, ok := v.(*genome.Stimulus)
		return ok && s.Event == genome.EventHandPats
	})
	if usual, got := measure(t, "tameness", creature.Founder()), measure(t, "tameness", numb); got >= usual {
		t.Errorf("its tameness is %.2f, and the founder's %.2f", got, usual)
	}
}
