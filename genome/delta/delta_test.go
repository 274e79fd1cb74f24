package delta_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/delta"
)

// family is a small population's whole descent, in which only the founder is kept whole.
type family struct {
	genomes []*genome.Genome
	records []delta.Record[int64]
}

func breed(births int) (f family) {
	founder, random := creature.Founder(), rand.New(rand.NewPCG(1, 2))
	f.genomes, f.records = append(f.genomes, founder), append(f.records, delta.Record[int64]{Whole: founder.MarshalBinary})
	for range births {
		pick := func() int64 { return int64(len(f.genomes) - 1 - random.IntN(min(len(f.genomes), 8))) }
		m, p := pick(), pick()
		child, _ := genome.Cross(f.genomes[m], f.genomes[p], genome.Rates{Point: 0.001, Weight: 0.01, Slip: 0.2}, random)
		f.records = append(f.records, delta.Record[int64]{Parents: [2]int64{m, p}, Difference: delta.Of(child, f.genomes[m], f.genomes[p])})
		f.genomes = append(f.genomes, child)
	}
	return f
}

func (f family) look(id int64) (delta.Record[int64], error) { return f.records[id], nil }

func (f family) has(id int64, gene genome.Gene) bool {
	for _, own := range f.genomes[id].Genes() {
		if own.Bytes() == gene.Bytes() {
			return true
		}
	}
	return false
}

func TestEveryGenomeIsRebuiltFromFewBytes(t *testing.T) {
	f, size := breed(200), 0
	for id, want := range f.genomes {
		if got, err := delta.Rebuild(int64(id), f.look); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Fatalf("genome %d came back changed: %v", id, err)
		}
		size += len(f.records[id].Difference)
	}
	if each := size / 200; each > 300 {
		t.Errorf("a difference takes %d bytes", each)
	}
}

func TestAGeneIsFollowedToOneWhoseParentsLackedIt(t *testing.T) {
	f, mutated := breed(100), 0
	for place, gene := range f.genomes[100].Genes() {
		first, arose, err := delta.Origin(100, f.genomes[100], place, f.look)
		parents := f.records[first].Parents
		if err != nil || !f.has(first, gene) || arose != (first != 0) || arose && (f.has(parents[0], gene) || f.has(parents[1], gene)) {
			t.Fatalf("gene %d is said to come from %d (%t, %v)", place, first, arose, err)
		}
		if arose {
			mutated++
		}
	}
	if mutated < 20 {
		t.Errorf("only %d genes arose on the way", mutated)
	}
}

func FuzzADamagedDifferenceNeverGivesAnotherGenome(f *testing.F) {
	kin := breed(3)
	whole := kin.records[2].Difference
	for at := range whole {
		changed := bytes.Clone(whole)
		changed[at] ^= 0x14
		f.Add(changed)
		f.Add(whole[:at])
	}
	f.Fuzz(func(t *testing.T, difference []byte) {
		kin.records[2].Difference = difference
		_, _, _ = delta.Origin(2, kin.genomes[2], 100, kin.look)
		if g, err := delta.Rebuild(2, kin.look); err == nil && g.ID() != kin.genomes[2].ID() {
			t.Error("it gave another genome")
		}
	})
}
