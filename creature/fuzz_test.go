package creature_test

import (
	"bytes"
	"reflect"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/text"
)

// Each parser of genomes has a target here, where what it accepts can be hatched.

func FuzzGenomeFile(f *testing.F) {
	sample := genometest.Sample(f)
	f.Add(sample.Bytes())
	f.Add(sample.File())
	f.Add(creature.Founder().Bytes())
	f.Add(genometest.Norn(f).Bytes())
	f.Add([]byte("dna1gene\x03\x00\x01\x00\x00\x07shortgene\x02\x06\x01\x00\x00\xff\x01\x02gext\x01\x02gendstale"))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := genome.Parse(data)
		if err != nil {
			return
		}
		if !genome.IsExport(data) && !bytes.Equal(g.Bytes(), data) && !bytes.Equal(g.File(), data) {
			t.Fatal("the bytes changed")
		}
		mustBeSound(t, g, genome.Male+genome.Sex(len(data)%2), genome.Senile)
	})
}

func FuzzExport(f *testing.F) {
	f.Add(genometest.Export(genometest.Norn(f).Bytes(), genome.Female, genome.Youth))
	f.Add(genometest.Export([]byte("gene\x02\x05\x01\x00\x00\x07\x01gend"), genome.Male, genome.Dead))
	f.Fuzz(func(t *testing.T, data []byte) {
		export, err := genome.ParseExport(data)
		if err != nil {
			return
		}
		again, err := genome.ParseExport(genometest.Export(export.Genome.Bytes(), export.Sex, export.Stage))
		if err != nil || !reflect.DeepEqual(again, export) {
			t.Fatalf("exported again, it reads differently: %v", err)
		}
		mustBeSound(t, export.Genome, export.Sex, export.Stage)
	})
}

func FuzzText(f *testing.F) {
	f.Add([]byte(genometest.SampleText))
	f.Add(text.Marshal(genometest.Norn(f)))
	f.Add([]byte("format = 1\n[[raw]]\nbytes = '000001000007'\n[[pigment]]\ncolour = 'red'\namount = 1\nraw = '0=5'\nextra = '07'\n[end]\ntail = '00'"))
	f.Add([]byte("[[savannah-lobe]]\nname = 'a'\nwidth = 16\n[[binding]]\neach = ['a = sense whim', 'a = action move x8']\n[[link]]\nlink = 'whim -> move 1 same if a[3]'"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := text.Unmarshal(data); err == nil {
			mustBeSound(t, g, genome.Male+genome.Sex(len(data)%2), genome.Senile)
		}
	})
}

// mustBeSound fails unless a genome reads back from both its forms, hatches,
// thinks, is restored from its state, and has a child that can think too.
func mustBeSound(t *testing.T, g *genome.Genome, sex genome.Sex, stage genome.Stage) {
	if back, err := genome.Parse(g.File()); err != nil || !bytes.Equal(back.Bytes(), g.Bytes()) {
		t.Fatalf("its file does not read back: %v", err)
	}
	if written := text.Marshal(g); text.CheckSize(written) == nil {
		if back, err := text.Unmarshal(written); err != nil || !bytes.Equal(back.Bytes(), g.Bytes()) {
			t.Fatalf("its text does not read back: %v\n%s", err, written)
		}
	}
	c := creature.Hatch(g, sex, 1)
	c.GrowTo(stage)
	think(c)
	c.Why()
	if restored, err := creature.Restore(g, c.State()); err != nil || !reflect.DeepEqual(restored.State(), c.State()) {
		t.Fatalf("its state is not restored: %v", err)
	}
	child, _ := genome.Cross(g, g, genome.Rates{Point: 0.01, Weight: 1, Slip: 1}, genometest.Rand(1))
	think(creature.Hatch(child, sex, 1))
}

// think gives a creature a few steps of senses at random.
func think(c *creature.Creature) {
	senses, rng := atEase(), genometest.Rand(1)
	for range 8 {
		for range 32 {
			senses.Levels[rng.IntN(len(senses.Levels))] = uint8(rng.Uint64())
		}
		c.Act(senses)
	}
}
