package genome_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/text"
	"savannah/world"
)

func TestALaterTagLeavesTheReleasedOnesAlone(t *testing.T) {
	before := text.Marshal(scrambled(released(t, "sav1.gen"), 30))
	genome.AddLaterTag(t)
	TestReleasedTagsKeepTheirMeanings(t)
	if after := text.Marshal(scrambled(released(t, "sav1.gen"), 30)); string(after) != string(before) {
		t.Error("a sav1 genome is written in other words")
	}
	if g := genometest.Sample(t); g.Tag() != genome.SavannahTag {
		t.Errorf("a text that gives no tag has %q", g.Tag())
	}
}

func TestEachRowOnlyAddsToTheLast(t *testing.T) {
	rows := genome.Rows()
	for i, m := range rows[1:] {
		last := rows[i]
		counts := func(m *genome.Meanings) []int {
			return []int{m.Kinds, m.Drives, m.Verbs, m.Nouns, m.GeneralSenses, m.Events, m.Ops, m.Shapes, m.Receptors.Lobe, m.Emitters.Lobe}
		}
		for _, pair := range [][2][]int{{counts(last), counts(m)}, {last.Receptors.Body, m.Receptors.Body}, {last.Emitters.Body, m.Emitters.Body}} {
			for j, was := range pair[0] {
				if pair[1][j] < was {
					t.Errorf("%s has %v where %q had %v", m.Tag, pair[1], last.Tag, pair[0])
				}
			}
		}
		for _, pair := range [][2][]string{{last.Senses, m.Senses}, {last.InnerSenses, m.InnerSenses}, {last.Actions, m.Actions}} {
			if !slices.Equal(pair[0], pair[1][:len(pair[0])]) {
				t.Errorf("%s reorders the list that opens with %s", m.Tag, pair[0][0])
			}
		}
	}
}

func TestTheNewestTagMatchesTheEngine(t *testing.T) {
	m := genome.NewestTag().Meanings()
	have := []int{m.Kinds, m.Drives, m.Verbs, m.Nouns, m.GeneralSenses, m.Events, m.Ops, m.Shapes}
	room := []int{genome.KindCount, genome.DriveCount, genome.VerbCount, genome.NounCount, genome.GeneralSenseCount, genome.EventCount, genome.OpCount, genome.ShapeCount}
	if !slices.Equal(have, room) {
		t.Errorf("the newest tag counts %v and the engine %v", have, room)
	}
	for _, name := range m.Senses {
		if _, exists := world.SenseNamed(name); !exists {
			t.Errorf("genomes bind the sense %s, which the world has lost", name)
		}
	}
	for _, name := range m.Actions {
		if _, exists := world.ActionNamed(name); !exists {
			t.Errorf("genomes bind the action %s, which the world has lost", name)
		}
	}
}

func TestAnUnknownLaterTagIsRefusedAsNewer(t *testing.T) {
	_, fromBytes := genome.Parse(append([]byte("sav9"), creature.Founder().Bytes()[4:]...))
	_, fromText := text.Unmarshal([]byte("tag = 'sav9'\nsize = 3\n[[tail]]\nrings = [1, 2]"))
	if !errors.Is(fromBytes, genome.ErrNewer) || !errors.Is(fromText, genome.ErrNewer) {
		t.Errorf("as bytes: %v; as text: %v", fromBytes, fromText)
	}
}

func TestATextReachesOnlyWhatItsTagHas(t *testing.T) {
	genome.AddLaterTag(t)
	for _, gene := range []string{
		"[[stimulus]]\nevent = 'event-38'", "[[instinct]]\nverb = 'verb-17'", "[[link]]\nlink = 'water -> move 1 shape-9'",
		"[[binding]]\nbinding = 'senses[0] = sense redness'", "[[savannah-lobe]]\nwidth = 1\nstate = 'op-33'",
		"[[link]]\nlink = 'always -> decision.verb-18 1'",
	} {
		if _, err := text.Unmarshal([]byte(genometest.SampleText + gene)); err == nil {
			t.Errorf("sav1 took %q", gene)
		}
		g := genometest.FromText(t, "tag = 'sav9'\n"+genometest.SampleText+gene)
		written := string(text.Marshal(g))
		if !strings.Contains(written, `tag = "sav9"`) || genometest.FromText(t, written).ID() != g.ID() {
			t.Errorf("%q does not read back", gene)
		}
	}
}
