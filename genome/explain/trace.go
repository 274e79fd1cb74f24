package explain

import (
	"math/bits"

	"savannah/genome"
	"savannah/genome/internal/align"
	"savannah/genome/names"
)

// Source is whom a gene came from.
type Source string

// The sources.
const (
	Mother  Source = "mother"
	Father  Source = "father"
	Either  Source = "either" // both parents have the same
	Neither Source = "neither"
)

// Inheritance is the history of one of a child's genes, or of one that it lost.
type Inheritance struct {
	Gene   genome.Identity
	Place  int // in the child, or Nowhere
	Source Source
	Effect Effect // empty if it was copied faithfully
	Words  string
}

// Trace says where each of a child's genes came from, in order, and then lists
// the genes that both parents have and it lacks. A mutated gene is credited to
// the parent whose form of it is nearer.
func Trace(mother, father, child *genome.Genome) []Inheritance {
	mother, father = genome.AlignParents(mother, father)
	mother, child = genome.UnderOneTag(mother, child)
	father, child = genome.UnderOneTag(father, child)
	parents := [2]*matching{match(mother, child, byBytes), match(father, child, byBytes)}
	brain := names.Of(child)
	var history []Inheritance
	for place, gene := range parents[0].after {
		in := Inheritance{Gene: gene.Header().Identity, Place: place, Source: Neither, Effect: Added, Words: Gene(brain, gene)}
		var nearest genome.Gene
		least := -1
		for side, m := range parents {
			if m.oldOf[place] == align.None {
				continue
			}
			original := m.before[m.oldOf[place]]
			if d := bitsApart(original, gene); d == least {
				in.Source = Either
			} else if least < 0 || d < least {
				in.Source, nearest, least = [...]Source{Mother, Father}[side], original, d
			}
		}
		if least == 0 {
			in.Effect = ""
		} else if least > 0 {
			in.Effect = Changed
			in.Words, _ = describeEdit(brain, brain, nearest, gene)
		}
		history = append(history, in)
	}
	for i, j := range match(mother, father, byBytes).newOf {
		if j != align.None && parents[0].newOf[i] == align.None && parents[1].newOf[j] == align.None {
			gene := mother.Gene(i)
			history = append(history, Inheritance{gene.Header().Identity, Nowhere, Either, Removed, Gene(brain, gene)})
		}
	}
	return history
}

func bitsApart(a, b genome.Gene) int {
	x, y := a.Bytes(), b.Bytes()
	if a.Header().Kind == genome.KindGenus {
		// The game writes the parents' monikers over the rest.
		x, y = x[:min(len(x), genome.HeaderSize+1)], y[:min(len(y), genome.HeaderSize+1)]
	}
	n := 8 * (max(len(x), len(y)) - min(len(x), len(y)))
	for at := range min(len(x), len(y)) {
		n += bits.OnesCount8(x[at] ^ y[at])
	}
	return n
}
