package text_test

import (
	"bytes"
	"os"
	"testing"

	"pgregory.net/rapid"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/text"
)

func exampleText(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/every-kind.toml")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func example(t testing.TB) *genome.Genome {
	g, err := text.Unmarshal(exampleText(t))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustRoundTrip(t interface{ Fatalf(string, ...any) }, g *genome.Genome) {
	back, err := text.Unmarshal(text.Marshal(g))
	if err != nil {
		t.Fatalf("%v", err)
	}
	for i := range min(g.Len(), back.Len()) {
		if g.Gene(i).Bytes() != back.Gene(i).Bytes() {
			t.Fatalf("%v was % x and came back as % x", g.Header(i), g.Gene(i).Bytes(), back.Gene(i).Bytes())
		}
	}
	if !bytes.Equal(back.Bytes(), g.Bytes()) {
		t.Fatalf("the genome came back with %d genes and %d bytes, not %d and %d", back.Len(), len(back.Bytes()), g.Len(), len(g.Bytes()))
	}
}

func TestRealGenomesRoundTrip(t *testing.T) {
	for name := range genometest.RealFiles(t, "c1/*.gen") {
		t.Run(name, func(t *testing.T) {
			g := genometest.Real(t, "c1/"+name)
			mustRoundTrip(t, g)
		})
	}
}

func TestMutantsRoundTrip(t *testing.T) {
	mutants := genometest.Mutants(example(t))
	rapid.Check(t, func(t *rapid.T) { mustRoundTrip(t, mutants.Draw(t, "genome")) })
}
