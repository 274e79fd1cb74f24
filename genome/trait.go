package genome

import (
	"math"
	"math/rand/v2"
)

// Feature is one inherited measure of the body.
type Feature uint8

// The features. The last three are the parts of the gut, which compete for room.
const (
	BodySize Feature = iota
	Legs
	Eyes
	Teeth
	Hide
	EggSize
	Choosiness
	CerealGut
	FruitGut
	MeatGut

	// FeatureCount is the number of features.
	FeatureCount = int(iota)
)

// Trait is a trait gene: it moves one feature away from the founder's.
type Trait struct {
	Feature Feature
	Shift   int8
}

func (t *Trait) layout(c *codec) {
	shift := uint8(t.Shift)
	c.below((*uint8)(&t.Feature), FeatureCount)
	c.byte(&shift)
	t.Shift = int8(shift)
}

// Build is what the trait genes add up to, by Feature. A genome without any has
// the zero Build, which is the founder's body.
type Build [FeatureCount]int8

// Build works out the body of a creature of one sex, at every stage alike.
func (g *Genome) Build(sex Sex) (build Build) {
	var sums [FeatureCount]int
	for i := range g.Len() {
		if raw := g.raw(i); raw[atType] == kinds[KindTrait].geneType {
			if h := readHeader(raw, g.meanings); h.Kind == KindTrait && h.In(sex) {
				var t Trait
				t.layout(g.meanings.reader(KindTrait, g.body(i, KindTrait)))
				sums[t.Feature] += int(t.Shift)
			}
		}
	}
	for feature, sum := range sums {
		build[feature] = int8(min(max(sum, math.MinInt8), math.MaxInt8))
	}
	return build
}

// longestStep is the most that one mutation moves a trait or a pigment.
const longestStep = 48

// Steps reports whether genes of a kind mutate by small steps, and not by flipped bits.
func (m *Meanings) Steps(kind Kind) bool {
	return kind == KindTrait || kind == KindPigment && m.Has(KindTrait)
}

// step moves the amount in a trait or pigment gene, more often a little than a lot,
// unless the gene would then spell a mark.
func step(raw []byte, kind Kind, rng *rand.Rand) {
	const atAmount = HeaderSize + 1
	if len(raw) <= atAmount {
		return
	}
	var sign uint8 // flipping it puts a signed byte in the order of an unsigned one
	if kind == KindTrait {
		sign = 0x80
	}
	was := raw[atAmount]
	moved := int(was^sign) + rng.IntN(longestStep+1) - rng.IntN(longestStep+1)
	if raw[atAmount] = uint8(min(max(moved, 0), math.MaxUint8)) ^ sign; nextMark(raw, 0) >= 0 {
		raw[atAmount] = was
	}
}
