package genome

import "math"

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

// LeastShift is as far down as mutation takes a gene. For a part of the gut it is the shift that
// leaves none, so that a lost part is always one step from coming back.
func (f Feature) LeastShift() int8 {
	switch f {
	case CerealGut, FruitGut:
		return -48
	case MeatGut:
		return -12
	}
	return math.MinInt8
}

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
const longestStep = 56

// Steps reports whether genes of a kind mutate by small steps, and not by flipped bits.
func (m *Meanings) Steps(kind Kind) bool {
	return kind == KindTrait || kind == KindPigment && m.Has(KindTrait)
}

// gutChances is how many chances of a step a gene for the gut has. Each part of the
// gut has one gene, so that a gut is inherited whole, where other features have three.
const gutChances = 3

// takeSteps may move the amount in a trait or pigment gene, more often a little than a lot,
// unless the gene would then spell a mark.
func (c *copier) takeSteps(raw []byte, kind Kind) {
	const atAmount = HeaderSize + 1
	if len(raw) <= atAmount {
		return
	}
	sign, least, chances := uint8(0), 0, 1 // flipping the sign puts a signed byte in the order of an unsigned one
	if kind == KindTrait {
		feature := Feature(int(raw[HeaderSize]) % FeatureCount)
		if sign, least = 0x80, 0x80+int(feature.LeastShift()); feature >= CerealGut {
			chances = gutChances
		}
	}
	for range chances {
		if !c.step.happens(c.rng) {
			continue
		}
		was := raw[atAmount]
		moved := int(was^sign) + c.rng.IntN(longestStep+1) - c.rng.IntN(longestStep+1)
		if raw[atAmount] = uint8(min(max(moved, least), math.MaxUint8)) ^ sign; nextMark(raw, 0) >= 0 {
			raw[atAmount] = was
		}
	}
}
