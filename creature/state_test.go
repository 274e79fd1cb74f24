package creature_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
	"pgregory.net/rapid"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/text"
	"savannah/world"
)

func TestACopyGoesOnAsTheOriginalDoes(t *testing.T) {
	c := creature.Hatch(creature.Founder(), genome.Female, 7)
	var copies []*creature.Creature
	liveFor(t, watched{c, func(s *world.Senses, action world.Action) {
		for i, twin := range copies {
			if got := twin.Act(s); got != action {
				t.Fatalf("copy %d chose %v at step %d, not %v", i, got, c.Age(), action)
			}
		}
		if c.Age() == 150 {
			copies = []*creature.Creature{c.Clone(), saveAndRestore(t, c)}
		}
	}}, survivableSeed, 700)
	if c.Stage() < genome.Adolescent {
		t.Fatalf("it died at step %d, before the copies had to grow", c.Age())
	}
	for i, twin := range copies {
		if !reflect.DeepEqual(twin.State(), c.State()) {
			t.Errorf("copy %d ended in another state", i)
		}
	}
}

func TestACopyOfACreatureThatLacksLobesGoesOnAlike(t *testing.T) {
	g, err := text.Unmarshal([]byte(`
[[savannah-lobe]]
width = 16
[[binding]]
each = ["lobe-0 = sense whim", "lobe-0[0] = action eat-fruit x4"]`))
	if err != nil {
		t.Fatal(err)
	}
	c := creature.Hatch(g, genome.Male, 1)
	for range 20 {
		twin := c.Clone()
		c.Act(atEase())
		if twin.Act(atEase()); !reflect.DeepEqual(twin.State(), c.State()) {
			t.Fatalf("the copy went its own way at step %d", c.Age())
		}
	}
}

const survivableSeed = 3

// Copies share their plan and their genes' tables, so each must be able to grow up alone.
func TestCopiesOfAMutantGrowUpAlikeAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := genometest.Mutants(creature.Founder()).Draw(t, "genome")
		c := creature.Hatch(g, genome.Sex(rapid.IntRange(1, 2).Draw(t, "sex")), 1)
		liveFor(t, c, 1, 20)
		restored, err := creature.Restore(g, c.State())
		if err != nil {
			t.Fatal(err)
		}
		var ends []creature.State
		for _, twin := range []*creature.Creature{c.Clone(), restored, c} {
			liveFor(t, twin, 2, 10)
			twin.GrowTo(genome.Senile)
			liveFor(t, twin, 3, 20)
			ends = append(ends, twin.State())
		}
		if !reflect.DeepEqual(ends[0], ends[2]) || !reflect.DeepEqual(ends[1], ends[2]) {
			t.Fatal("a copy and its original ended in different states")
		}
	})
}

func saveAndRestore(t *testing.T, c *creature.Creature) *creature.Creature {
	t.Helper()
	data, err := msgpack.Marshal(c.State())
	if err != nil {
		t.Fatal(err)
	}
	var state creature.State
	if err := msgpack.Unmarshal(data, &state); err != nil {
		t.Fatal(err)
	}
	restored, err := creature.Restore(c.Genome(), state)
	if err != nil {
		t.Fatal(err)
	}
	return restored
}

func TestARestoredCreaturePaysForItsOwnDendrites(t *testing.T) {
	// Enough cells, with a wide enough choice, for the price to differ by seed.
	genes := genometest.Sample(t).Genes()
	for i, gene := range genes {
		if lobe, ok := gene.Value().(*genome.Lobe); ok && lobe.Classes[0].MaxCount > 0 {
			lobe.Classes[0].MinCount, lobe.Classes[0].MaxCount = 0, 100
			genes[i] = gene.WithValue(lobe)
		}
	}
	g, err := genometest.Sample(t).With(genes)
	if err != nil {
		t.Fatal(err)
	}
	prices := map[uint16]bool{}
	for seed := range uint64(8) {
		c := creature.Hatch(g, genome.Male, seed)
		restored, err := creature.Restore(g, c.State())
		if err != nil {
			t.Fatal(err)
		}
		price := c.Physiology().Upkeep
		if prices[price] = true; restored.Physiology().Upkeep != price {
			t.Errorf("seed %d: it paid %d, and now pays %d", seed, price, restored.Physiology().Upkeep)
		}
	}
	if len(prices) < 2 {
		t.Error("every seed had one price, so nothing was tested")
	}
}

func TestRestoreRefusesAStateOutOfRange(t *testing.T) {
	for name, spoil := range map[string]func(*creature.State){
		"sex":      func(s *creature.State) { s.Condition.Sex = 0 },
		"noun":     func(s *creature.State) { s.Condition.Attended = 200 },
		"action":   func(s *creature.State) { s.Condition.Action = 200 },
		"instinct": func(s *creature.State) { s.Condition.Dreams = []genome.Instinct{{Verb: 99}} },
		"word": func(s *creature.State) {
			s.Condition.Words = []creature.LearnedWord{{Meaning: "eat", Word: strings.Repeat("m", world.MaxWordBytes+1)}}
		},
		"cue word": func(s *creature.State) {
			s.Condition.CueWords = []creature.CueWord{{Text: strings.Repeat("m", 1000)}}
		},
		"brain": func(s *creature.State) { s.Brain.Lobes = nil },
	} {
		state := adultOf(creature.Founder()).State()
		spoil(&state)
		if _, err := creature.Restore(creature.Founder(), state); err == nil {
			t.Errorf("a bad %s was accepted", name)
		}
	}
}
