package genome_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/genometest"
	"savannah/world"
)

func lift(t *testing.T, g *genome.Genome, tag genome.Tag) *genome.Genome {
	t.Helper()
	lifted, err := g.Lift(tag)
	if err != nil || lifted.Tag() != tag {
		t.Fatal(err)
	}
	return lifted
}

// meaningOf is what a genome expresses, less what a tag is bound to change: the
// sizes of lobes, and which of the ways to reach nothing a gene takes.
func meaningOf(g *genome.Genome, stage genome.Stage) (e genome.Expression, reached [][]string) {
	e, m, layout := g.Express(genome.Male, stage), g.Meanings(), g.BrainLayout(genome.Male)
	for i := range e.Lobes {
		if l := &e.Lobes[i]; m.JobCells(i) > 0 {
			l.X, l.Width = 0, 0
		}
	}
	inert := func(l *genome.Locus, live *genome.Sites) {
		if l.Organ == genome.BrainOrgan && int(l.Site) >= live.Lobe {
			l.Site = 255
		}
	}
	for i := range e.Receptors {
		inert(&e.Receptors[i].Locus, &m.Receptors)
	}
	for i := range e.Emitters {
		inert(&e.Emitters[i].Locus, &m.Emitters)
	}
	for i := range e.Links {
		l := &e.Links[i]
		fromRing, toRing := l.Shape.Rings()
		for cell, ring := range map[*genome.Cell]bool{&l.From: fromRing, &l.To: toRing} {
			if ring {
				cell.Index = min(cell.Index, uint16(layout.Cells(int(cell.Lobe))-genome.RingCells))
			}
		}
	}
	for i := range e.Bindings {
		b := &e.Bindings[i]
		targets := m.Targets(b)
		reached = append(reached, targets[:min(len(targets), int(b.Count))])
		b.Count, b.Role = 0, 0
	}
	return e, reached
}

func TestLiftedGenesMeanWhatTheyDid(t *testing.T) {
	later := genome.AddLaterTag(t)
	overreaching := genometest.FromText(t, genometest.SampleText+"[[binding]]\neach = ['concept = sense ray-6 x9', 'concept = action mate x3']")
	for _, ancestor := range []*genome.Genome{released(t, "sav1.gen"), released(t, "creatures.gen"), overreaching} {
		for seed := range uint64(40) {
			mutant := scrambled(ancestor, seed)
			lift(t, mutant, later.Tag)
			// A short gene reads its neighbour's bytes, and so has no meaning of its own to keep.
			g, err := mutant.With(slices.DeleteFunc(mutant.Genes(), func(gene genome.Gene) bool {
				return len(gene.Bytes()) < genome.HeaderSize+mutant.Meanings().Size(gene.Header().Kind)
			}))
			if err != nil {
				t.Fatal(err)
			}
			// Where the sexes grow different lobes, bytes wrap differently in each, and only one can be kept.
			if male, female := g.BrainLayout(genome.Male), g.BrainLayout(genome.Female); female.Lobes() > male.Lobes() {
				continue
			}
			lifted := lift(t, g, later.Tag)
			for stage := range genome.Dead {
				was, reached := meaningOf(g, stage)
				if is, reaches := meaningOf(lifted, stage); !reflect.DeepEqual(was, is) || !reflect.DeepEqual(reached, reaches) {
					t.Fatalf("mutant %d of %q expresses otherwise at stage %d once lifted", seed, g.Tag(), stage)
				}
			}
			if g.Savannah() && (genome.Distance(g, lifted) != 0 || len(explain.Diff(g, lifted)) != 0) {
				t.Fatalf("mutant %d differs from itself once lifted", seed)
			}
		}
	}
}

func TestParentsWithDifferentTagsHaveViableChildren(t *testing.T) {
	later, old := genome.AddLaterTag(t), released(t, "sav1.gen")
	modern, err := old.With(append(old.Genes(), genome.NewGene(&genome.Tail{Length: 3})))
	if err != nil || modern.Tag() != later.Tag {
		t.Fatalf("a new kind of gene did not bring its tag: %v", err)
	}
	matings, tails := 0, 0
	for seed := range uint64(8) {
		parents := []*genome.Genome{old, modern}
		child, _ := genome.Cross(parents[seed%2], parents[1-seed%2], genome.Rates{}, genometest.Rand(seed))
		if child.Tag() != later.Tag || len(explain.Diff(old, child)) > 1 {
			t.Fatalf("a child has the tag %q and the changes %v", child.Tag(), explain.Diff(old, child))
		}
		tails += child.Len() - old.Len()
		c := creature.Hatch(child, genome.Male, seed)
		c.GrowTo(genome.Adult)
		life, err := world.Live(world.Standard(), seed, c)
		if err != nil {
			t.Fatal(err)
		}
		matings += life.Matings
	}
	if matings < 8 || tails == 0 || tails == 8 {
		t.Errorf("8 children mated %d times, and %d have the new gene", matings, tails)
	}
	hybrid, _ := genome.Cross(released(t, "creatures.gen"), modern, genome.Rates{}, genometest.Rand(1))
	if hybrid.Tag() != later.Tag || creature.Milestones(hybrid, genome.Female)[genome.Adult] == creature.Never {
		t.Errorf("the child of a norn has the tag %q, or never grows up", hybrid.Tag())
	}
}

func TestEditingRaisesTheTagOnlyForWhatNeedsIt(t *testing.T) {
	later, old := genome.AddLaterTag(t), released(t, "sav1.gen")
	for value, want := range map[genome.Value]genome.Tag{
		&genome.Stimulus{Event: 35}:                                      genome.SavannahTag,
		&genome.Stimulus{Event: 36}:                                      genome.LearningTag,
		&genome.Stimulus{Event: 40}:                                      later.Tag,
		&genome.Binding{Role: genome.RoleSense, Name: "fat", Count: 1}:   genome.SavannahTag,
		&genome.Binding{Role: genome.RoleAction, Name: "bite", Count: 1}: later.Tag,
		&genome.Emitter{Locus: genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.DriveTissue, Site: 15}}: genome.SavannahTag,
		&genome.Emitter{Locus: genome.Locus{Organ: genome.BodyOrgan, Tissue: genome.DriveTissue, Site: 16}}: later.Tag,
	} {
		if g, err := old.With(append(old.Genes(), genome.NewGene(value))); err != nil || g.Tag() != want {
			t.Errorf("adding %+v does not give %q: %v", value, want, err)
		}
	}
}

func TestAMutationIsFollowedAndUndoneAcrossTags(t *testing.T) {
	later, old := genome.AddLaterTag(t), released(t, "sav1.gen")
	child, mutations := genome.Cross(old, old, genome.Rates{Weight: 0.05}, genometest.Rand(1))
	lifted := lift(t, child, later.Tag)
	if len(mutations) == 0 || slices.ContainsFunc(mutations, func(m genome.Mutation) bool { return !lifted.Carries(m) }) {
		t.Errorf("lifting lost one of %d mutations", len(mutations))
	}
	undone, err := explain.Revert(old, lifted, explain.Diff(old, lifted)...)
	if err != nil || !bytes.Equal(undone.Bytes(), lift(t, old, later.Tag).Bytes()) {
		t.Errorf("undoing every change does not give the lifted parent: %v", err)
	}
}
