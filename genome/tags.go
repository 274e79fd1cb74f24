package genome

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Tag is the four bytes, if any, that a genome opens with.
type Tag string

// The tags that can be read.
const (
	Untagged    Tag = ""     // as the game writes
	Openc2eTag  Tag = "dna1" // a Creatures 1 genome as openc2e writes it
	SavannahTag Tag = "sav1" // the first that has savannah genes
	LearningTag Tag = "sav2" // the first that has tracts and traits
)

// tags is the table of meanings, oldest first. A released row never changes, so its
// counts are plain numbers. A byte past one of its counts wraps by that count, and a
// locus past them leads nowhere, however many more a later tag has. To add a tag:
//
//  1. Add a row with all that the last one has, in the same order, and more after it.
//     Give a new thing a new number, not a spare one such as verb-15, which released
//     genomes can already reach.
//  2. Raise the engine's counts to match (VerbCount, OpCount and so on), and name the
//     new things in package names.
//  3. For a new kind, add a row to kinds. For a longer body, give its length in the
//     row's Bodies, and walk the new fields in bodies.go only if c.more(). Zero in a
//     new field must mean what the gene did without it.
//
// TestReleasedTagsKeepTheirMeanings holds a digest of how mutants of each released tag
// are expressed, live and breed.
var tags = []*Meanings{game, sav1, sav2}

var game = &Meanings{
	Tag: Untagged, Kinds: 13,
	Drives: 16, Verbs: 16, Nouns: 40, GeneralSenses: 32, Events: 36, Ops: 30,
	// The savannah's own things are scenery to it, or it would walk up to every hazard to push it.
	ChosenVerbs: 12, SeenNouns: bitsAt(1, 3, 4, 5, 6, 10, 13, 36),
	Receptors: Sites{Lobe: 33, Body: []int{7, 8, 2, 1, 16, 16}},
	Emitters:  Sites{Lobe: 19, Body: []int{1, 8, 2, 1, 6, 16}},
}

var sav1 = &Meanings{
	Tag: SavannahTag, Kinds: 16,
	Drives: 16, Verbs: 16, Nouns: 40, GeneralSenses: 32, Events: 36, Ops: 32, Shapes: 8, Roles: 3,
	ChosenVerbs: 16, SeenNouns: game.SeenNouns | bitsAt(17, 18, 19, 20, 21, 22, 23),
	Receptors: Sites{Lobe: 33, Body: []int{7, 8, 2, 1, 16, 16, 3}},
	Emitters:  Sites{Lobe: 19, Body: []int{1, 8, 2, 1, 6, 16, 15}},
	Senses: slices.Concat(
		strings.Fields(`always fat carbohydrate protein hydration temperature cleanliness health
			nightfall darkness air-temperature since-scan since-predator den-distance cover-distance variance courted
			ate drank hurt sickened mated played bumped failed size pregnant crowding petted slapped carried waved`),
		rings(`water fruit cereal prey ground-predator air-predator cover shade hazard
			bystander partner den landmark edge creature egg toy hand machine shelter heading
			recalled-water recalled-fruit recalled-cereal recalled-den warmth cactus stone`, "here"),
		strings.Fields("fatigue winter laden ray-1 ray-2 ray-3 ray-4 ray-5 ray-6 ray-7")),
	InnerSenses: slices.Concat(rings("whim urge"), prefixed("last-", sav1Actions)),
	Actions:     sav1Actions,
}

var sav2 = &Meanings{
	Tag: LearningTag, Kinds: 18,
	Drives: 16, Verbs: 24, Nouns: 40, GeneralSenses: 32, Events: 40, Ops: 32, Shapes: 8, Roles: 4,
	ChosenVerbs: 16, SeenNouns: sav1.SeenNouns, Emitters: sav1.Emitters,
	Receptors: Sites{Lobe: 33, Body: []int{7, 8, 2, 1, 16, 16, 4}},
	Senses:    slices.Concat(sav1.Senses, []string{"nourished"}, rings("carrion small-creature teeth call", "here"), []string{"kin"}),
	InnerSenses: slices.Concat(sav1.InnerSenses,
		colours("fruit cereal toy creature"), []string{"own-name"}, numbered("word-", 23), []string{"missing"}),
	Actions: sav1Actions,
	Wills: prefixed("will-", strings.Fields(`idle push pull stop approach flee get drop state-need rest west east
		eat drink look verb-15 clean look-around pause wander run glance overlook verb-23`)),
}

var sav1Actions = slices.Concat(rings("move move-fast look"),
	strings.Fields("clean eat-cereal eat-fruit pounce drink rest freeze look-around sleep court mate play"))

var compass = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}

// rings names each stem's eight directions, and then any further places.
func rings(stems string, further ...string) (names []string) {
	for stem := range strings.FieldsSeq(stems) {
		names = append(names, prefixed(stem+".", slices.Concat(compass, further))...)
	}
	return names
}

// colours names each stem's six colours.
func colours(stems string) (names []string) {
	for stem := range strings.FieldsSeq(stems) {
		names = append(names, prefixed(stem+"-", strings.Fields("red orange yellow green blue purple"))...)
	}
	return names
}

func numbered(prefix string, count int) (names []string) {
	for n := range count {
		names = append(names, prefix+strconv.Itoa(n+1))
	}
	return names
}

func prefixed(prefix string, words []string) (names []string) {
	for _, word := range words {
		names = append(names, prefix+word)
	}
	return names
}

func bitsAt(places ...int) (set uint64) {
	for _, place := range places {
		set |= 1 << place
	}
	return set
}

// NewestTag is the last tag that this version knows.
func NewestTag() Tag { return tags[len(tags)-1].Tag }

// Check says why this version cannot read a tag, if it cannot.
func (t Tag) Check() error {
	switch {
	case t.Meanings() != nil:
		return nil
	case strings.HasPrefix(string(t), "sav") && t > NewestTag():
		return fmt.Errorf("%w: its tag is %.12q and this version reads up to %q; upgrade to open it", ErrNewer, t, NewestTag())
	}
	return fmt.Errorf("%w: no Savannah has the tag %.12q; use %q, or %q for Creatures 1", ErrNotGenome, t, NewestTag(), Openc2eTag)
}
