package genome_test

import (
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"reflect"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/world"
)

// These digests, and the two genomes in testdata, were made by Savannah 0.1.0.
// If one changes, so has what users' genomes mean: mend the code, never the digest.
var releasedDigests = map[string]string{
	"sav1.gen":      "0b9f2c32deffde7373a09f3f",
	"creatures.gen": "051b83af192220171d28d333",
}

func TestReleasedTagsKeepTheirMeanings(t *testing.T) {
	for file, want := range releasedDigests {
		digest, g := sha256.New(), released(t, file)
		for seed := range uint64(60) {
			mutant := scrambled(g, seed)
			for _, sex := range []genome.Sex{genome.Male, genome.Female} {
				describe(digest, "looks", reflect.ValueOf(mutant.Looks(sex)))
				for stage := range genome.Dead {
					describe(digest, "genes", reflect.ValueOf(mutant.Express(sex, stage)))
				}
			}
			live(digest, mutant, seed)
			for _, mate := range []string{"sav1.gen", "creatures.gen"} {
				child, _ := genome.Cross(mutant, released(t, mate), genome.Rates{Point: 0.01, Weight: 0.1, Slip: 0.3}, genometest.Rand(seed))
				_, _ = digest.Write(child.Bytes())
			}
		}
		if got := fmt.Sprintf("%.12x", digest.Sum(nil)); got != want {
			t.Errorf("mutants of %s have the digest %s, and had %s in 0.1.0", file, got, want)
		}
	}
}

func released(t *testing.T, file string) *genome.Genome {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	g, err := genome.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// scrambled sets more bytes at random the higher the seed, whatever their genes' flags.
func scrambled(g *genome.Genome, seed uint64) *genome.Genome {
	rng := genometest.Rand(seed)
	for range seed {
		data := g.Bytes()
		for range len(data) / 400 {
			at := rng.IntN(len(data))
			// Marks and types stay, so that most tries are still genomes.
			if data[at] != 'g' && data[at] != 'e' && data[at] != 'n' && at > 8 && data[at-1] != 'e' {
				data[at] = uint8(rng.UintN(256) >> rng.UintN(6))
			}
		}
		if mutant, err := genome.Parse(data); err == nil {
			g = mutant
		}
	}
	return g
}

// describe writes every number that is not zero, so that a later field changes nothing.
func describe(w io.Writer, name string, v reflect.Value) {
	switch {
	case v.IsZero():
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			describe(w, v.Type().Field(i).Name, v.Field(i))
		}
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		for i := range v.Len() {
			describe(w, fmt.Sprint(name, i), v.Index(i))
		}
	case v.CanUint():
		_, _ = fmt.Fprintln(w, name, v.Uint())
	default:
		_, _ = fmt.Fprintln(w, name, v)
	}
}

// live writes what a creature does among random senses. Both go by name, so
// that the world may add to them and reorder them.
func live(w io.Writer, g *genome.Genome, seed uint64) {
	c := creature.Hatch(g, []genome.Sex{genome.Male, genome.Female}[seed%2], seed)
	c.GrowTo(genome.Stage(seed % 5))
	var keys [world.SenseCount]uint32
	for sense := range keys {
		keys[sense] = crc32.ChecksumIEEE([]byte(world.Sense(sense).String()))
	}
	words := []string{"eat", "fruit", "predator", "look", "hungry", "approach", "creature"}
	for step := range uint32(100) {
		var s world.Senses
		for sense, key := range keys {
			if random := (key + step/3 + uint32(seed)<<8) * 2654435761; random>>28 < 2 {
				s.Levels[sense] = uint8(random >> 16)
			}
		}
		if word := words[int(step)%len(words)]; step%5 == 0 {
			s.Heard = world.Utterance{Speaker: world.SpeakerHand, Words: [2]world.Word{{Text: word, Shown: word}}}
		}
		action, body := c.Act(&s), c.Physiology()
		_, _ = fmt.Fprintln(w, action, c.Deed(), c.Speech().Words[0].Text, body.Vigour, body.Digestion, body.Growth, body.Fertile, body.Dying, body.Upkeep)
		_, _ = w.Write(new(c.Chemicals())[:])
	}
}
