package runs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/islands"
	"savannah/population/populationtest"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/world"
)

func TestACheckpointCannotListMillionsInAFewBytes(t *testing.T) {
	wild, onIslands, many := wildCheckpoint(t), islandsCheckpoint(t), packedtest.List(4_000_000, "\x80")
	for path, tree := range map[string]*packedtest.Tree{
		".*.World.Bodies": wild, ".*.Living": wild, ".*.Embryos": wild, ".*.Living.*.Creature.Brain.Lobes": wild,
		".*.Islands": onIslands, ".*.Islands.*.State.World.Bodies": onIslands, ".*.Breeder.Traits": trialCheckpoint(t),
	} {
		content := tree.Set(t, path, many)
		savestest.RefusedCheaply(t, path, packed.ErrInflated, func() error {
			_, run, err := runs.DecodeCheckpoint(content)
			if onIslands, ok := run.(*islands.Run); ok { // an island is unpacked when it is needed
				_, err = onIslands.Home(onIslands.Standings().Living[0].ID)
			}
			return err
		})
	}
}

func TestRunsPastTheLimitsAreRefusedUnmade(t *testing.T) {
	for want, alter := range map[string]func(*population.Plan){
		"population is 100001": func(p *population.Plan) { p.Settings.Population = world.MaxPopulation + 1 },
		"size is 2001":         func(p *population.Plan) { p.Settings.World.Size = world.MaxSize + 1 },
		"size is 31623":        func(p *population.Plan) { p.Settings.Population, p.Settings.World.Room = world.MaxPopulation, 10_000 },
		"not 4097":             func(p *population.Plan) { p.Islands = population.IslandsOf(population.MostIslands + 1) },
		"founders in all":      func(p *population.Plan) { p.Settings.Population, p.Islands = 200, population.IslandsOf(501) },
		"squares in all":       func(p *population.Plan) { p.Settings.World.Size, p.Islands = world.MaxSize, population.IslandsOf(17) },
	} {
		plan, dir := populationtest.Plan(2), filepath.Join(t.TempDir(), "run")
		alter(&plan)
		_, err := runs.Create(dir, plan, 1)
		if _, absent := os.Stat(dir); err == nil || !strings.Contains(err.Error(), want) || absent == nil {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// A bare map is the most memory that we save in the fewest bytes.
func TestAGreatEmptyMapIsNotTakenForAForgery(t *testing.T) {
	plan := savestest.TinyPlan(t, 1)
	plan.Settings.World.Size, plan.Settings.World.Resources, plan.Settings.World.Dangers = 700, world.Resources{Regrowth: 1}, world.Dangers{}
	f, err := runs.Create(t.TempDir(), plan, 1)
	savestest.NoError(t, err)
	savestest.Reopen(t, f)
}
