package lab_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/genometest"
	"savannah/population"
	"savannah/population/training"
	"savannah/population/wild"
	"savannah/world"
)

var (
	surveyDoomed = flag.Int("survey", 0, "check mutants of the founder until this many are doomed")
	surveySeed   = flag.Uint64("survey-seed", 3, "chooses the survey's mutants, gardens and courses")
)

// mutant deletes one gene, or gives one of its bytes a random value. It draws the kind of gene
// first: most genes are links, and so few of those matter that a survey would take hours.
func mutant(g *genome.Genome, rng *rand.Rand) (*genome.Genome, explain.Change) {
	for {
		genes, kind := g.Genes(), genome.Kind(rng.IntN(genome.KindCount))
		order := rng.Perm(len(genes))
		i := slices.IndexFunc(order, func(place int) bool { return g.Header(place).Kind == kind })
		if i < 0 || kind.IgnoresStage() { // looks doom nobody
			continue
		}
		place, raw := order[i], []byte(genes[order[i]].Bytes())
		raw[genome.HeaderSize+rng.IntN(len(raw)-genome.HeaderSize)] = uint8(rng.Uint32())
		if edit, err := g.Meanings().RawGene(raw); err == nil && rng.IntN(2) == 0 {
			genes[place] = edit
		} else {
			genes = slices.Delete(genes, place, place+1)
		}
		if m, err := g.With(genes); err == nil {
			if changes := explain.Diff(g, m); len(changes) > 0 && !changes[0].Silent {
				return m, changes[0]
			}
		}
	}
}

// doomInGarden judges twelve days of a garden of ten by the totals that breed prints.
func doomInGarden(t *testing.T, g *genome.Genome, seed uint64) string {
	home, _ := world.Named("garden")
	settings := population.SettingsFor(home)
	settings.Population = 10
	run, err := wild.New(population.Plan{By: population.ByNature, Seed: seed, Settings: settings, Founders: []*genome.Genome{g}}, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer run.Close()
	for run.Progress().Days < 12 && !run.Progress().Extinct {
		run.Step()
	}
	switch p := run.Progress(); {
	case p.Population < 3:
		return "dies out"
	case 2*p.Deaths.Of("senescence") < p.Deaths.Total():
		return "dies of " + p.Deaths.Leading(2)
	}
	return ""
}

// doomInClass gives the manual's two courses to ten creatures each.
func doomInClass(t *testing.T, g *genome.Genome, seed uint64) string {
	const pupils, lessons, opportunities = 10, 10, 20
	for _, c := range []struct {
		deed  string
		touch training.Touch
		sign  float64
	}{{"approach hand", training.Pet, 1}, {"eat fruit", training.Slap, -1}} {
		lesson, _ := training.ParseLesson(c.deed)
		class := training.Class{Make: training.Adults(g, 0), Creatures: pupils, Seed: seed}
		shares, err := class.Effect(t.Context(), c.touch.Of(lesson), lessons, opportunities)
		if err != nil && !errors.Is(err, training.ErrDiedInClass) {
			t.Fatal(err)
		}
		if c.sign*(shares.Trained-shares.Control) < 0.1 {
			return "does not learn " + c.deed
		}
	}
	return ""
}

func TestSurveyOfMutants(t *testing.T) {
	if *surveyDoomed == 0 {
		t.Skip("it takes minutes; give -survey 40")
	}
	var doomed, condemned, sound, passed int
	rng, seen := genometest.Rand(*surveySeed), map[string]bool{}
	for doomed < *surveyDoomed {
		g, change := mutant(creature.Founder(), rng)
		if seen[g.ID()] {
			continue
		}
		seen[g.ID()] = true
		seed := rng.Uint64()
		doom := doomInGarden(t, g, seed)
		if doom == "" {
			doom = doomInClass(t, g, seed)
		}
		defects := check(t, g, nil)
		switch {
		case doom != "" && defects != nil:
			doomed, condemned = doomed+1, condemned+1
			t.Logf("%d of %d condemned, as it %s: %s", doomed, doomed+sound, doom, defects[0].Fault)
		case doom != "":
			doomed++
			t.Logf("%d PASSED, though it %s: %s %s", doomed, doom, change.Effect, change.Words)
		case defects != nil:
			sound++
			t.Logf("CONDEMNED, though sound: %s %s: %s", change.Effect, change.Words, defects[0].Sign)
		default:
			sound, passed = sound+1, passed+1
		}
	}
	t.Logf("condemned %d of %d doomed; passed %d of %d others", condemned, doomed, passed, sound)
	if 10*condemned < 9*doomed || 100*passed < 95*sound {
		t.Error("check must condemn 90% of the doomed, and pass 95% of the rest")
	}
}
