package genome

import (
	"fmt"
	"reflect"
)

// Kind is what a gene is for.
type Kind uint8

// The kinds: first the game's, then those that need a savannah tag.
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
	KindTract
	KindTrait

	// KindCount is the number of kinds.
	KindCount = int(iota)
)

// The game has three types of gene, told apart by subtype. Each savannah kind
// is a type of its own, numbered on from those.
const gameTypes = 3

type kindInfo struct {
	name              string
	geneType, subtype uint8
	size              int // of the body, under the first tag that has the kind
	value             reflect.Type
}

var kinds = []kindInfo{
	{"lobe", 0, 0, 112, reflect.TypeFor[Lobe]()},
	{"receptor", 1, 0, 8, reflect.TypeFor[Receptor]()},
	{"emitter", 1, 1, 8, reflect.TypeFor[Emitter]()},
	{"reaction", 1, 2, 9, reflect.TypeFor[Reaction]()},
	{"half-lives", 1, 3, 256, reflect.TypeFor[HalfLives]()},
	{"concentration", 1, 4, 2, reflect.TypeFor[Concentration]()},
	{"stimulus", 2, 0, 13, reflect.TypeFor[Stimulus]()},
	{"genus", 2, 1, 9, reflect.TypeFor[Genus]()},
	{"appearance", 2, 2, 2, reflect.TypeFor[Appearance]()},
	{"pose", 2, 3, 16, reflect.TypeFor[Pose]()},
	{"gait", 2, 4, 9, reflect.TypeFor[Gait]()},
	{"instinct", 2, 5, 9, reflect.TypeFor[Instinct]()},
	{"pigment", 2, 6, 2, reflect.TypeFor[Pigment]()},
	{"savannah-lobe", 3, 0, 134, reflect.TypeFor[Lobe]()},
	{"link", 4, 0, 12, reflect.TypeFor[Link]()},
	{"binding", 5, 0, 5, reflect.TypeFor[Binding]()},
	{"tract", 6, 0, 63, reflect.TypeFor[Tract]()},
	{"trait", 7, 0, 2, reflect.TypeFor[Trait]()},
}

func (k Kind) String() string { return kinds[k].name }

// Savannah reports whether the kind is one that the game lacks.
func (k Kind) Savannah() bool { return k >= KindSavannahLobe }

// IsLobe reports whether the kind grows a lobe.
func (k Kind) IsLobe() bool { return k == KindLobe || k == KindSavannahLobe }

// GrowsAtHatching reports whether the kind does nothing unless it is on from the start.
func (k Kind) GrowsAtHatching() bool { return k.IsLobe() || k == KindTract }

// IgnoresStage reports whether the kind counts at every stage, whatever its header says.
func (k Kind) IgnoresStage() bool {
	return k == KindGenus || k == KindAppearance || k == KindPigment || k == KindTrait
}

// Named reports whether the rest of the kind's body is a name.
func (k Kind) Named() bool { return k == KindSavannahLobe || k == KindBinding }

// IDCount is the number of ids that genes of the kind can have.
func (k Kind) IDCount() int {
	if k.Savannah() {
		return 1 << 16
	}
	return 1 << 8
}

// checkType says so if a header's first byte is no type under the tag. The game's wrap.
func (m *Meanings) checkType(geneType uint8) error {
	if m.Savannah() && geneType > kinds[m.Kinds-1].geneType {
		return fmt.Errorf("has the unknown type %d", geneType)
	}
	return nil
}

// kindOf reads a header's first two bytes.
func kindOf(geneType, subtype uint8, m *Meanings) Kind {
	if m.Savannah() && geneType >= gameTypes {
		return KindSavannahLobe + Kind(geneType-gameTypes)%(Kind(m.Kinds)-KindSavannahLobe)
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
