package saves_test

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/population"
	"savannah/saves"
	"savannah/saves/envelope"
	"savannah/saves/internal/savestest"
	"savannah/saves/versions"
	"savannah/world"
)

func blankPortrait() image.Image { return image.NewGray(image.Rect(0, 0, 8, 8)) }

// writeSamples writes the sample genome in each of our formats.
func writeSamples(t testing.TB, dir string) {
	g := genometest.Sample(t)
	for _, name := range []string{"sample.gen", "sample.toml", "sample.png"} {
		if err := saves.WriteGenome(filepath.Join(dir, name), saves.ReplaceExisting, g, blankPortrait); err != nil {
			t.Fatal(err)
		}
	}
	c := creature.Hatch(g, genome.Female, 1)
	for range 20 {
		c.Act(&world.Senses{})
	}
	in := &population.Individual{Name: "Asha", Generation: 3, Ancestry: []population.Ancestor{{Relation: "mother", Name: "Ifa"}},
		Creature: c, Body: new(world.NewBody(world.Female, 20)), Embryo: g}
	if err := saves.WriteCreature(filepath.Join(dir, "sample.creature"), saves.ReplaceExisting, in); err != nil {
		t.Fatal(err)
	}
}

var sampleFormats = map[string]saves.Format{
	"sample.gen": saves.GenFormat, "sample.toml": saves.TextFormat, "sample.png": saves.EggFormat, "sample.creature": saves.CreatureFormat,
}

func TestFormatsAreKnownByContent(t *testing.T) {
	dir := t.TempDir()
	writeSamples(t, dir)
	for name, format := range sampleFormats {
		disguised := filepath.Join(dir, "disguised.EXP")
		if err := os.Rename(filepath.Join(dir, name), disguised); err != nil {
			t.Fatal(err)
		}
		if s, err := saves.Load(disguised); err != nil || s.Format != format || s.Genome.ID() != genometest.Sample(t).ID() {
			t.Errorf("%s: %v, %v", name, s.Format, err)
		}
	}
	if s, err := saves.Load("founder"); err != nil || s.Genome != creature.Founder() {
		t.Errorf("founder: %v", err)
	}
	if _, err := saves.Load(filepath.Join(dir, "absent")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("absent: %v", err)
	}
}

func TestEveryCutAndFlipIsRefusedAsDamage(t *testing.T) {
	dir := t.TempDir()
	writeSamples(t, dir)
	for _, name := range []string{"sample.png", "sample.creature"} {
		file := savestest.ContentOf(t, filepath.Join(dir, name))
		for at := range file {
			if _, err := saves.Decode(file[:at]); err == nil || at >= 4 && !strings.Contains(err.Error(), "truncated") {
				t.Fatalf("%s cut to %d bytes: %v", name, at, err)
			}
			flipped := bytes.Clone(file)
			flipped[at] ^= 1 << (at % 8)
			if _, err := saves.Decode(flipped); !errors.Is(err, envelope.ErrDamaged) {
				t.Fatalf("%s flipped at %d: %v", name, at, err)
			}
		}
	}
}

func TestForgedCreatureFilesAreRefused(t *testing.T) {
	g := genometest.Sample(t)
	state := creature.Hatch(g, genome.Male, 1).State()
	for name, c := range map[string]struct {
		version uint32
		content map[string]any
		cause   error
	}{
		"newer":         {versions.Present + 1, nil, envelope.ErrNewer},
		"no genome":     {versions.Present, map[string]any{"state": state}, envelope.ErrDamaged},
		"another brain": {versions.Present, map[string]any{"state": state, "genome": creature.Founder()}, envelope.ErrDamaged},
		"escape codes":  {versions.Present, map[string]any{"state": state, "genome": g, "name": "\x1b[2J"}, envelope.ErrDamaged},
		"a dead body":   {versions.Present, map[string]any{"state": state, "genome": g, "body": world.Body{}}, envelope.ErrDamaged},
		"too late":      {versions.Present, map[string]any{"state": state, "genome": g, "generation": math.MaxInt64}, envelope.ErrDamaged},
		"honest":        {versions.Present, map[string]any{"state": state, "genome": g}, nil},
	} {
		content := map[string]any{"name": "", "generation": 0, "ancestry": nil, "genome": nil, "body": nil, "embryo": nil}
		maps.Copy(content, c.content)
		var file bytes.Buffer
		savestest.NoError(t, envelope.Envelope{Name: "creature", Version: c.version, MaxBytes: 1 << 20}.Write(&file, content))
		if _, err := saves.Decode(file.Bytes()); !errors.Is(err, c.cause) {
			t.Errorf("%s: got %v, want %v", name, err, c.cause)
		}
	}
}
