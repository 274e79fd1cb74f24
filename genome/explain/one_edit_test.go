package explain_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/genometest"
	"savannah/genome/text"
)

var edits = flag.Int("edits", 100, "edits to try on each form of the founder's text")

var (
	list   = regexp.MustCompile(`(?s)\neach = \[(\n.*?\n|[^\n]*)\]\n`)
	item   = regexp.MustCompile(`#[^\n]*|\{[^}]*\}|"[^"]*"`)
	word   = regexp.MustCompile(`[a-z][a-z0-9.-]*`)
	number = regexp.MustCompile(`\d+`)
)

// listedGenes finds where each gene of each list lies in a text.
func listedGenes(source string) (lists [][][]int) {
	for _, l := range list.FindAllStringSubmatchIndex(source, -1) {
		var genes [][]int
		for _, at := range item.FindAllStringIndex(source[l[2]:l[3]], -1) {
			if source[l[2]+at[0]] != '#' {
				genes = append(genes, []int{l[2] + at[0], l[2] + at[1]})
			}
		}
		lists = append(lists, genes)
	}
	return lists
}

// editOneGene deletes, inserts or alters one gene of a list. The result may not be valid.
func editOneGene(source string, lists [][][]int, rng *rand.Rand) string {
	genes := lists[rng.IntN(len(lists))]
	at, from := genes[rng.IntN(len(genes))], genes[rng.IntN(len(genes))]
	gene, other := source[at[0]:at[1]], source[from[0]:from[1]]
	swap := func(s string, part *regexp.Regexp, with []string) string {
		parts := part.FindAllStringIndex(s, -1)
		if len(parts) == 0 {
			return s
		}
		p := parts[rng.IntN(len(parts))]
		return s[:p[0]] + with[rng.IntN(len(with))] + s[p[1]:]
	}
	words := append(word.FindAllString(other, -1), "fresh")
	switch rng.IntN(5) {
	case 0:
		return source[:at[0]] + strings.TrimPrefix(source[at[1]:], ",")
	case 1:
		gene = swap(other, word, words) + ", " + gene
	case 2:
		gene = swap(gene, word, words)
	case 3:
		gene = swap(gene, number, []string{strconv.Itoa(rng.IntN(20))})
	default:
		gene = other
	}
	return source[:at[0]] + gene + source[at[1]:]
}

func TestAnyOneEditOfTheFoundersTextIsOneChange(t *testing.T) {
	written, err := os.ReadFile("../../creature/founder.toml")
	if err != nil {
		t.Fatal(err)
	}
	founder, rng := genometest.FromText(t, string(written)), genometest.Rand(1)
	for _, source := range []string{string(written), string(text.Marshal(founder))} {
		lists := listedGenes(source)
		for tried := 0; tried < *edits; {
			edited, err := text.Unmarshal([]byte(editOneGene(source, lists, rng)))
			if err != nil || edited.ID() == founder.ID() {
				continue
			}
			tried++
			changes := explain.Diff(founder, edited)
			if len(changes) != 1 {
				t.Errorf("%d changes:", len(changes))
				for _, c := range changes[:min(len(changes), 3)] {
					t.Log(c.Effect, c.Words)
				}
			} else if back, err := explain.Revert(founder, edited, changes...); err != nil || back.ID() != founder.ID() {
				t.Errorf("%s was not undone: %v", changes[0].Words, err)
			}
		}
	}
}

func TestAGeneThatTakesOrFreesAnIDCanBeFollowed(t *testing.T) {
	one := genometest.FromText(t, "[[reaction]]\neach = ['2 starch -> glucose']")
	two := genometest.FromText(t, "[[reaction]]\neach = ['starch -> 3 glucose', '2 starch -> glucose']")
	for _, pair := range [][2]*genome.Genome{{one, two}, {two, one}} {
		changes := explain.Diff(pair[0], pair[1])
		if len(changes) != 1 || pair[0].Carries(changes[0].Mutation) || !pair[1].Carries(changes[0].Mutation) {
			t.Errorf("got %+v", changes)
		}
	}
}

func TestAMutationHasTheNumberThatDiffGives(t *testing.T) {
	parent, seen := genometest.Sample(t), 0
	for seed := range uint64(200) {
		child, mutations := genome.Cross(parent, parent, genome.Rates{Point: 0.001, Slip: 0.5}, genometest.Rand(seed))
		if len(mutations) != 1 {
			continue
		}
		seen++
		label := explain.MutationLabel(mutations[0], child, parent)
		if changes := explain.Diff(parent, child); !slices.ContainsFunc(changes, func(c explain.Change) bool { return explain.Label(c.Gene.Kind, c.Place()) == label }) {
			t.Errorf("%s is not in %+v", label, changes)
		}
	}
	if seen == 0 {
		t.Error("no child had one mutation")
	}
}

func TestEitherOfTwoEditsCanBeUndoneThoughCellsHaveMoved(t *testing.T) {
	const source = "[[savannah-lobe]]\nname = 'a'\nwidth = 9\n[[binding]]\neach = ['a = x', 'a = y']\n[[link]]\neach = ['x -> y 1', 'y -> x 1']"
	pairs := []string{"'a = x'", "'a = w', 'a = x'", "x -> y 1", "x -> y 2"}
	with := func(oldNew ...string) *genome.Genome {
		return genometest.FromText(t, genometest.Edit(t, source, oldNew...))
	}
	changes := explain.Diff(with(), with(pairs...))
	if len(changes) != 2 {
		t.Fatalf("got %+v", changes)
	}
	for i, want := range []*genome.Genome{with(pairs[2:]...), with(pairs[:2]...)} {
		got, err := explain.Revert(with(), with(pairs...), changes[i])
		if err != nil || slices.ContainsFunc(explain.Diff(want, got), func(c explain.Change) bool { return !c.Silent }) {
			t.Errorf("undoing %s leaves %+v: %v", changes[i].Words, explain.Diff(want, got), err)
		}
	}
}

func TestAnIDThatDisplacesAnotherIsOneChange(t *testing.T) {
	const source = "[[reaction]]\neach = ['starch -> 3 glucose', { equation = 'glycogen -> glucose', id = %d }]"
	natural := genometest.FromText(t, "[[reaction]]\neach = ['starch -> 3 glucose']").Gene(0).Header().ID
	apart, clashing := genometest.FromText(t, fmt.Sprintf(source, natural+9)), genometest.FromText(t, fmt.Sprintf(source, natural))
	for _, pair := range [][2]*genome.Genome{{apart, clashing}, {clashing, apart}} {
		changes := explain.Diff(pair[0], pair[1])
		if back, err := explain.Revert(pair[0], pair[1], changes...); len(changes) != 1 || err != nil || back.ID() != pair[0].ID() {
			t.Errorf("got %+v, %v", changes, err)
		}
	}
}
