package genometest

import (
	_ "embed" // for the sample
	"slices"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/text"
)

// SampleText is a small savannah genome with a gene of every kind.
//
//go:embed sample.toml
var SampleText string

// Sample is SampleText as a genome, after replacing each old string with the new one that follows it.
func Sample(t testing.TB, oldNew ...string) *genome.Genome {
	t.Helper()
	return FromText(t, Edit(t, SampleText, oldNew...))
}

// Edit replaces the first of each old string with the new one that follows it.
func Edit(t testing.TB, source string, oldNew ...string) string {
	t.Helper()
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(source, oldNew[i]) {
			t.Fatalf("the text has no %q", oldNew[i])
		}
		source = strings.Replace(source, oldNew[i], oldNew[i+1], 1)
	}
	return source
}

// FromText reads a genome in the text form.
func FromText(t testing.TB, source string) *genome.Genome {
	t.Helper()
	g, err := text.Unmarshal([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Repeated is a genome with its genes so many times over, for measuring how work grows.
func Repeated(t testing.TB, g *genome.Genome, times int) *genome.Genome {
	t.Helper()
	long, err := g.With(slices.Repeat(g.Genes(), times))
	if err != nil {
		t.Fatal(err)
	}
	return long
}
