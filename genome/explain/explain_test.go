package explain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/genometest"
	"savannah/genome/names"
	"savannah/genome/text"
)

func TestOneEditIsOneChange(t *testing.T) {
	for _, c := range []struct {
		old, edited string
		effect      explain.Effect
		words       string
	}{
		{"thirst -> reward", "thirst -> punishment", explain.Changed, "thirst-reducer + thirst now turns into punishment"},
		{"seek-water 1.5", "seek-water -1.5", explain.Changed, "drive.thirst now inhibits seek-water by 1.5"},
		{"rest = 80", "rest = 90", explain.Changed, "the decision lobe: rest 80 → 90"},
		{`thirst = "110 ticks"`, `thirst = "never"`, explain.Changed, "thirst 110 ticks → never"},
		{`stage = "child"`, `stage = "old"`, explain.Changed, "stage child → old"},
		{`"27 ticks"`, `57`, explain.Changed, "no change in meaning"},
		{`"anded0"`, `"anded0 end 255"`, explain.Changed, "no change in meaning"},
		{`["255 ageing",`, `["9 pain", "255 ageing",`, explain.Added, "pain starts at 9"},
		{`"always -> generic 0.05 spread",`, ``, explain.Removed, "always excites generic all round by 0.05"},
		{`"255 ageing", "100 glucose"`, `"100 glucose", "255 ageing"`, explain.Moved, "starts at"},
	} {
		changes := explain.Diff(genometest.Sample(t), genometest.Sample(t, c.old, c.edited))
		if len(changes) != 1 || changes[0].Effect != c.effect || !strings.Contains(changes[0].Words, c.words) {
			t.Errorf("%s: got %+v", c.edited, changes)
		}
	}
}

func TestANameCannotSteerATerminal(t *testing.T) {
	named := func(name string) *genome.Genome {
		gene := genome.NewGene(&genome.Lobe{Savannah: true, Width: 1, Height: 1, Name: name})
		g, err := genome.Assemble(genome.SavannahTag, []genome.Gene{gene}, "")
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	if changes := explain.Diff(named("a"), named("\x1b[2j")); len(changes) != 1 || !strings.Contains(changes[0].Words, `"\x1b[2j"`) {
		t.Errorf("got %+v", changes)
	}
}

func TestRevertingEveryChangeRestoresTheOldGenome(t *testing.T) {
	mutants := genometest.Mutants(genometest.Repeated(t, genometest.Sample(t), 2))
	rapid.Check(t, func(t *rapid.T) {
		before, after := mutants.Draw(t, "before"), mutants.Draw(t, "after")
		genes := after.Genes()
		slices.Reverse(genes[:rapid.IntRange(0, len(genes)).Draw(t, "reversed")])
		if shuffled, err := after.With(genes); err == nil {
			after = shuffled
		}
		back, err := explain.Revert(before, after, explain.Diff(before, after)...)
		if err != nil || back.ID() != before.ID() {
			t.Fatalf("not restored: %v", err)
		}
	})
}

func TestTraceFindsWhatCrossDid(t *testing.T) {
	parent := func(weight genome.Weight) *genome.Genome {
		genes := genometest.Sample(t).Genes()
		for i := range uint16(250) {
			genes = append(genes, genome.NewGene(&genome.Link{To: genome.Cell{Lobe: genome.ConceptLobe, Index: i}, Weight: weight}))
		}
		g, err := genome.Assemble(genome.SavannahTag, genes, "")
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	mother, father := parent(0), parent(85)
	effects := map[genome.MutationKind]explain.Effect{genome.PointMutation: explain.Changed, genome.Duplication: explain.Added, genome.Omission: explain.Removed}
	for seed := range uint64(20) {
		child, mutations := genome.Cross(mother, father, genome.Rates{Weight: 0.01, Slip: 0.5}, genometest.Rand(seed))
		traced := map[string]bool{}
		for _, in := range explain.Trace(mother, father, child) {
			if in.Effect != "" {
				traced[fmt.Sprint(in.Gene, in.Effect)] = true
			} else if link, ok := child.Gene(in.Place).Value().(*genome.Link); ok && link.To.Lobe == genome.ConceptLobe &&
				(in.Source == explain.Mother) != (link.Weight == 0) {
				t.Errorf("a weight of %d is from %s", link.Weight, in.Source)
			}
		}
		for _, m := range mutations {
			if words := explain.Mutation(names.Of(child), m); !traced[fmt.Sprint(m.Gene, effects[m.Kind])] || len(traced) > len(mutations) {
				t.Errorf("seed %d: %s was traced as %v", seed, words, traced)
			}
		}
	}
}

func BenchmarkLargestRealGenome(b *testing.B) {
	for _, times := range []int{1, 10} {
		g := genometest.Repeated(b, genometest.Real(b, "c1/kitkat.gen"), times)
		other := genometest.Repeated(b, genometest.Real(b, "c1/enelrad.gen"), times)
		written := text.Marshal(g)
		for _, job := range []struct {
			name string
			work func()
		}{
			{"Diff", func() { explain.Diff(g, other) }},
			{"Marshal", func() { text.Marshal(g) }},
			{"Unmarshal", func() { _, _ = text.Unmarshal(written) }},
		} {
			b.Run(fmt.Sprintf("%s×%d", job.name, times), func(b *testing.B) {
				for b.Loop() {
					job.work()
				}
			})
		}
	}
}

func Example() {
	before, _ := text.Unmarshal([]byte(`[[reaction]]
equation = "reward -> reinforcement"`))
	after, _ := text.Unmarshal([]byte(`[[reaction]]
equation = "reward -> punishment"`))
	fmt.Println(explain.Diff(before, after)[0].Words)
	// Output: reward now turns into punishment, at once (was reward -> reinforcement)
}
