package saves_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/saves"
	"savannah/world"
)

// refusedCheaply counts all that is allocated, which unlike time does not depend on the machine.
func refusedCheaply(t *testing.T, name string, want error, read func() error) {
	t.Helper()
	const mostBytes = 64 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := read()
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, want) || spent > mostBytes {
		t.Errorf("%s gave %v after %d MB; want %v", name, err, spent>>20, want)
	}
}

func TestSmallFilesCannotUnpackHugely(t *testing.T) {
	zeros := bytes.Repeat(compressor.EncodeAll(make([]byte, 1<<20), nil), 1<<10)
	egg := func(envelope []byte) []byte {
		return saves.WithChunk(contentOf(t, filepath.Join(versionOne, "sample.png")), "svGn", envelope)
	}
	content, many := travellerContent(t), packedtest.List(4_000_000, "\xc0")
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"a gigabyte, admitted":         {forged("creature", zeros, 1<<30), saves.ErrTooLarge},
		"a gigabyte, concealed":        {forged("creature", zeros, 1<<20), saves.ErrDamaged},
		"a gigabyte in an egg":         {egg(forged("egg", zeros, 1<<20)), saves.ErrDamaged},
		"more than it can hold":        {creatureFile(content.Set(t, ".name", strings.Repeat(" ", 15<<20))), saves.ErrDamaged},
		"millions of ancestors":        {creatureFile(content.Set(t, ".ancestry", many)), packed.ErrInflated},
		"millions of dendrite classes": {creatureFile(content.Set(t, ".state.Brain.Classes", many)), packed.ErrInflated},
	} {
		refusedCheaply(t, name, c.want, func() error { _, err := saves.Decode(c.file); return err })
	}
}

func TestACheckpointCannotListMillionsInAFewBytes(t *testing.T) {
	wild, islands, many := wildCheckpoint(t), islandsCheckpoint(t), packedtest.List(4_000_000, "\x80")
	for path, tree := range map[string]*packedtest.Tree{
		".*.World.Bodies": wild, ".*.Living": wild, ".*.Embryos": wild, ".*.Living.*.Creature.Brain.Lobes": wild,
		".*.Islands": islands, ".*.Islands.*.State.World.Bodies": islands, ".*.Stud.Traits": trialCheckpoint(t),
	} {
		content := tree.Set(t, path, many)
		refusedCheaply(t, path, packed.ErrInflated, func() error {
			_, run, err := saves.DecodeCheckpoint(content)
			if islands, ok := run.(*population.Archipelago); ok { // an island is unpacked when it is needed
				_, err = islands.Home(islands.Outlook().Living[0].ID)
			}
			return err
		})
	}
}

func TestLargeFilesAreRefusedUnread(t *testing.T) {
	huge := func(path string, size int64) string {
		noError(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o666), os.Truncate(path, size)))
		return path
	}
	path := huge(filepath.Join(t.TempDir(), "file"), 40<<20)
	refusedCheaply(t, "a genome", saves.ErrTooLarge, func() error { _, err := saves.Load(path); return err })
	refusedCheaply(t, "a program", saves.ErrTooLarge, func() error { _, err := saves.LoadProgram(path); return err })
	huge(path, 65<<10)
	refusedCheaply(t, "settings", saves.ErrTooLarge, func() error { _, err := saves.LoadSettings(path); return err })
	if runtime.GOOS == "linux" { // elsewhere the hole might take up the disk
		dir := t.TempDir()
		huge(filepath.Join(dir, "checkpoints", "00000001.checkpoint"), 17<<30)
		refusedCheaply(t, "a checkpoint", saves.ErrTooLarge, func() error { _, err := saves.ReadRun(dir, 1); return err })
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
		_, err := saves.CreateRun(dir, plan, 1)
		if _, absent := os.Stat(dir); err == nil || !strings.Contains(err.Error(), want) || absent == nil {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// A bare map is the most memory that we save in the fewest bytes.
func TestAGreatEmptyMapIsNotTakenForAForgery(t *testing.T) {
	plan := tinyPlan(t, 1)
	plan.Settings.World.Size, plan.Settings.World.Resources, plan.Settings.World.Dangers = 700, world.Resources{Regrowth: 1}, world.Dangers{}
	f, err := saves.CreateRun(t.TempDir(), plan, 1)
	noError(t, err)
	reopen(t, f)
}
