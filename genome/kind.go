package genome

// Kind is what a gene is for.
type Kind uint8

// The kinds: first the game's, then those that need the savannah tag.
const (
	KindLobe Kind = iota
	KindReceptor
	KindEmitter
	KindReaction
	KindHalfLives
	KindConcentration
	KindStimulus
	KindGenus
	KindAppearance
	KindPose
	KindGait
	KindInstinct
	KindPigment
	KindSavannahLobe
	KindLink
	KindBinding

	// KindCount is the number of kinds.
	KindCount = int(iota)
)

const (
	gameTypes     = 3
	savannahTypes = 6
)

var kinds = [KindCount]struct {
	name              string
	geneType, subtype uint8
	size              int
}{
	{"lobe", 0, 0, 112},
	{"receptor", 1, 0, 8},
	{"emitter", 1, 1, 8},
	{"reaction", 1, 2, 9},
	{"half-lives", 1, 3, 256},
	{"concentration", 1, 4, 2},
	{"stimulus", 2, 0, 13},
	{"genus", 2, 1, 9},
	{"appearance", 2, 2, 2},
	{"pose", 2, 3, 16},
	{"gait", 2, 4, 9},
	{"instinct", 2, 5, 9},
	{"pigment", 2, 6, 2},
	{"savannah-lobe", 3, 0, 134},
	{"link", 4, 0, 12},
	{"binding", 5, 0, 5},
}

func (k Kind) String() string { return kinds[k].name }

// Size is the length of the kind's body, not counting a name.
func (k Kind) Size() int { return kinds[k].size }

// Savannah reports whether the kind exists only in tagged genomes.
func (k Kind) Savannah() bool { return k >= KindSavannahLobe }

// IsLobe reports whether the kind grows a lobe.
func (k Kind) IsLobe() bool { return k == KindLobe || k == KindSavannahLobe }

// IgnoresStage reports whether the kind counts at every stage, whatever its header says.
func (k Kind) IgnoresStage() bool { return k == KindGenus || k == KindAppearance || k == KindPigment }

// Named reports whether the rest of the kind's body is a name.
func (k Kind) Named() bool { return k == KindSavannahLobe || k == KindBinding }

// IDCount is the number of ids that genes of the kind can have.
func (k Kind) IDCount() int {
	if k.Savannah() {
		return 1 << 16
	}
	return 1 << 8
}

// kindOf reads a header's first two bytes.
func kindOf(geneType, subtype uint8, tagged bool) Kind {
	if tagged && geneType >= gameTypes {
		return KindSavannahLobe + Kind(geneType%gameTypes)
	}
	switch geneType % gameTypes {
	case 0:
		return KindLobe
	case 1:
		return KindReceptor + Kind(subtype%5)
	default:
		return KindStimulus + Kind(subtype%7)
	}
}
