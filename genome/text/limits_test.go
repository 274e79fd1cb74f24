package text_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/text"
)

// list is n genes that share all their keys.
func list(n int) string { return "\neach = [" + strings.Repeat("{},", n) + "]\n" }

func TestHugeTextsAreRefused(t *testing.T) {
	const lobe = "[[savannah-lobe]]\nwidth = 63\nheight = 63\n"
	for _, c := range [][2]string{
		{strings.Repeat("#", text.MaxBytes+1), "8 MB"},
		{"[[link]]\neach = [" + strings.Repeat("1,", 1<<20), "values"},
		{"[[link]]\neach = [" + strings.Repeat("{a={a=1}},", 110_000), "values"},
		{strings.Repeat("[[genus]]\n", 3*genome.MaxGenes), "32768 genes"},
		// These are counted before any is read, or the fault would be the key that each lacks.
		{"[[pigment]]" + list(genome.MaxGenes+1), "32768 genes"},
		{"[[link]]" + list(genome.MaxLinks+1), "8192 links"},
		{"[[binding]]" + list(genome.MaxBindings+1), "4096 bindings"},
		{"[[lobe]]\nstate = '1" + strings.Repeat(" ", 500) + "incr'" + list(10_000), "lists share"},
		{"[[half-lives]]" + list(8000), "bytes"},
		{lobe + list(32), "cells"},
		{lobe + "type0.count = 255", "dendrites"},
	} {
		if _, err := text.Unmarshal([]byte(c[0])); !errors.Is(err, genome.ErrTooLarge) || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.30q: got %v, want %q", c[0], err, c[1])
		}
	}
}

func TestEndlessNestingIsRefused(t *testing.T) {
	for _, opening := range []string{"[", "{a=", "[{a="} {
		_, err := text.Unmarshal([]byte("[[link]]\neach = [{a=" + strings.Repeat(opening, 100_000)))
		if fault, ok := errors.AsType[*text.Error](err); !ok || fault.Line != 2 {
			t.Errorf("%s: got %v", opening, err)
		}
	}
}

func TestTheMostThatIsWrittenInOneListIsReadBack(t *testing.T) {
	gene := genometest.FromText(t, "[[concentration]]\nstage = 'adolescent'\nsex = 'female'\nflags = 'duplicable deletable'").Gene(0)
	g, err := genome.Assemble(genome.Untagged, slices.Repeat([]genome.Gene{gene}, genome.MaxGenes), "")
	if err != nil {
		t.Fatal(err)
	}
	mustRoundTrip(t, g)
}
