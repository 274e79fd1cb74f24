package genome

import (
	"cmp"
	"slices"
)

// Meanings is what the bytes of a genome mean under one tag: how many there are
// of each thing that a gene can number. A byte past a count wraps by that count,
// or leads nowhere, however many more a later tag has. It is never changed.
type Meanings struct {
	Tag Tag

	Kinds  int          // of gene, from the first
	Bodies map[Kind]int // the length of each body that has grown since its kind began

	Drives, Verbs, Nouns, GeneralSenses int // the cells of the lobes with fixed jobs
	Events, Ops, Shapes, Roles          int

	// ChosenVerbs is how many of the verbs the decision lobe may choose, and
	// SeenNouns has a bit for each noun that the creature notices.
	ChosenVerbs int
	SeenNouns   uint64

	Receptors, Emitters Sites

	// What bindings can name, in the order in which a run of cells reaches them.
	// A creature supplies the inner senses itself, and has a will for each verb.
	Senses, InnerSenses, Actions, Wills []string
}

// Sites is how many loci are live, from the first, for one kind of gene.
type Sites struct {
	Lobe int   // in each lobe
	Body []int // in each tissue
}

// InBody reports whether a locus of the body is live.
func (s *Sites) InBody(l Locus) bool { return int(l.Site) < s.inTissue(l.Tissue) }

func (s *Sites) inTissue(tissue uint8) int {
	if int(tissue) >= len(s.Body) {
		return 0
	}
	return s.Body[tissue]
}

// Meanings is the tag's row of the table, or nil if this version has none.
func (t Tag) Meanings() *Meanings {
	if t == Openc2eTag {
		t = Untagged
	}
	for _, m := range tags {
		if m.Tag == t {
			return m
		}
	}
	return nil
}

// Savannah reports whether these are the meanings of a savannah genome, not the game's.
func (m *Meanings) Savannah() bool { return m != game }

// Has reports whether a genome may hold genes of a kind.
func (m *Meanings) Has(kind Kind) bool { return int(kind) < m.Kinds }

// Size is the length of a kind's body, not counting a name.
func (m *Meanings) Size(kind Kind) int { return cmp.Or(m.Bodies[kind], kinds[kind].size) }

// Targets lists the senses or actions from the one that a binding names to the
// last of its list. It is nil for a label, and for a name that the tag lacks.
func (m *Meanings) Targets(b *Binding) []string {
	var lists [2][]string
	switch b.Role {
	case RoleSense:
		lists = [...][]string{m.Senses, m.InnerSenses}
	case RoleAction:
		lists[0] = m.Actions
	case RoleVerb:
		lists[0] = m.Wills
	}
	ring := b.Name + "." + compass[0]
	for _, list := range lists {
		if i := slices.IndexFunc(list, func(name string) bool { return name == b.Name || name == ring }); i >= 0 {
			return list[i:]
		}
	}
	return nil
}

// later is whichever of two rows came later.
func later(a, b *Meanings) *Meanings {
	if a.Tag < b.Tag {
		return b
	}
	return a
}
