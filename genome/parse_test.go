package genome_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
)

// gene spells out a gene for either sex from hatching, with every flag.
func gene(geneType, subtype byte, body ...byte) string {
	return "gene" + string(append([]byte{geneType, subtype, 1, 0, 0, 7}, body...))
}

func lobeGene(width, height byte) string {
	return gene(0, 0, append([]byte{60, 200, width, height}, make([]byte, 108)...)...)
}

func parse(t testing.TB, genes ...string) *genome.Genome {
	t.Helper()
	g, err := genome.Parse([]byte(strings.Join(genes, "") + "gend"))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestStaleBytesAreKeptButDoNotCount(t *testing.T) {
	data := []byte(gene(1, 4, 5, 6) + "gend" + gene(1, 4, 7, 8) + "gend")
	g, err := genome.Parse(data)
	if err != nil || g.Len() != 1 || !bytes.Equal(g.File(), data) || g.ID() != parse(t, gene(1, 4, 5, 6)).ID() {
		t.Errorf("got %v, %v", g, err)
	}
}

func TestExportGivesOnlyGenomeSexAndStage(t *testing.T) {
	genes := gene(1, 4, 5, 6) + "gend"
	e, err := genome.ParseExport(genometest.Export([]byte(genes), genome.Female, genome.Youth))
	if err != nil || string(e.Genome.Bytes()) != genes || e.Sex != genome.Female || e.Stage != genome.Youth {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	many := func(n int, gene string) string { return strings.Repeat(gene, n) + "gend" }
	export := func(genes string) string { return string(genometest.Export([]byte(genes), genome.Male, genome.Adult)) }
	whole := export(many(1, gene(1, 4, 5, 6)))
	claimsMore := strings.Replace(whole, "CGenome\x10\x00\x00\x00", "CGenome\xff\xff\xff\xff", 1)
	for _, c := range []struct {
		data  string
		cause error
		words string
	}{
		{"hello", genome.ErrNotGenome, "does not open"},
		{"dna2gene", genome.ErrOtherGame, "Creatures 2"},
		{"dna3gene", genome.ErrOtherGame, "Creatures 3"},
		{many(40, gene(1, 4, 0, 5, 6)), genome.ErrOtherGame, "Creatures 2"},
		{export(many(40, gene(1, 4, 0, 5, 6))), genome.ErrOtherGame, "Creatures 2"},
		{"sav8gend", genome.ErrNewer, "upgrade"},
		{gene(1, 4, 5, 6), genome.ErrDamaged, "truncated"},
		{whole[:len(whole)-20], genome.ErrDamaged, "truncated"},
		{claimsMore, genome.ErrDamaged, "truncated"},
		{string(genometest.Export([]byte(many(1, gene(1, 4, 5, 6))), 3, genome.Adult)), genome.ErrDamaged, "sex"},
		{whole + strings.Repeat("\x00", genome.MaxBytes), genome.ErrTooLarge, "bytes"},
		{many(20, gene(1, 4, 5)), genome.ErrDamaged, "too short"},
		{strings.Repeat(gene(1, 4, 5, 6), 99) + many(20, gene(1, 4, 5, '\r', '\n')), genome.ErrDamaged, "too long"},
		{many(9, gene(1, 4, []byte("\x05\uFFFD")...)), genome.ErrDamaged, "UTF-8"},
		{"sav1" + many(1, gene(9, 0)), genome.ErrDamaged, "unknown type"},
		{"gend" + strings.Repeat("\x00", genome.MaxBytes), genome.ErrTooLarge, "bytes"},
	} {
		if _, err := genome.Parse([]byte(c.data)); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%.30q: got %v, want %q", c.data, err, c.words)
		}
	}
}

func TestSavannahFileIsNeverMisread(t *testing.T) {
	g := genometest.Sample(t)
	file := g.File()
	for at := range file {
		flipped := bytes.Clone(file)
		flipped[at] ^= 1 << (at % 8)
		for _, data := range [][]byte{flipped, file[:at]} {
			if got, err := genome.Parse(data); err == nil && got.ID() != g.ID() {
				t.Fatalf("damage at byte %d gave another genome", at)
			}
		}
	}
}
