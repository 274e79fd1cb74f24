package genome

import "fmt"

// Rates are the chances, each from 0 to 1, of the errors in copying genes.
type Rates struct {
	Point  float64 `msgpack:"Point" toml:"point" comment:"chance of a flipped bit in each byte of a mutable gene"`
	Weight float64 `msgpack:"Weight" toml:"weight" comment:"further chance of a flipped bit in each mutable link's weight"`
	Slip   float64 `msgpack:"Slip" toml:"slip" comment:"chance that a change of parent doubles or drops a gene"`
	Trait  float64 `msgpack:"Trait" toml:"trait" comment:"chance of a small step in each mutable trait or pigment gene"`
}

// GameRates are the rates of Creatures 1.
func GameRates() Rates { return Rates{Point: 1.0 / 1601, Slip: 1.0 / 81} }

// Validate says so if a rate is not a chance.
func (r Rates) Validate() error {
	for i, p := range [...]float64{r.Point, r.Weight, r.Slip, r.Trait} {
		if !(p >= 0 && p <= 1) {
			return fmt.Errorf("the %s rate is %v; give a chance from 0 to 1", [...]string{"point", "weight", "slip", "trait"}[i], p)
		}
	}
	return nil
}

// MutationKind is the sort of error that a mutation was.
type MutationKind uint8

// The kinds of mutation.
const (
	PointMutation MutationKind = iota
	Duplication
	Omission
)

func (c MutationKind) String() string { return [...]string{"point", "duplication", "omission"}[c] }

// Mutation records one gene that a child did not get as its parent had it.
type Mutation struct {
	Kind MutationKind `msgpack:"Kind"`
	Gene Identity     `msgpack:"Gene"`
	// Before and After are the gene's Bytes in the parent and in the child, where
	// an omitted gene has none.
	Before []byte `msgpack:"Before"`
	After  []byte `msgpack:"After"`
}

// Genes are Before and After as genes of a genome with the child's meanings; the
// one that is missing is the zero Gene.
func (m Mutation) Genes(child *Meanings) (before, after Gene) {
	gene := func(raw []byte) Gene {
		if len(raw) < HeaderSize {
			return Gene{}
		}
		if m.Gene.Kind.Savannah() {
			return geneOf(string(raw), later(child, sav1))
		}
		if raw[atType] >= gameTypes { // it arose in an ancestor with the game's genome
			return geneOf(string(raw), game)
		}
		return geneOf(string(raw), child)
	}
	return gene(m.Before), gene(m.After)
}

// Carries reports whether a genome has inherited a mutation: for a point
// mutation, whether a gene has the bits that it changed, whatever else has
// happened to that gene; for a duplication, the copy; for an omission, the gap.
func (g *Genome) Carries(m Mutation) bool {
	for i := range g.Len() {
		if raw := g.raw(i); raw[atID] == uint8(m.Gene.ID) && readIdentity(raw, g.meanings) == m.Gene && m.shownBy(raw, g.meanings) {
			return m.Kind != Omission
		}
	}
	return m.Kind == Omission
}

// shownBy reports whether a gene with the right identity is the one that the mutation made or removed.
func (m Mutation) shownBy(raw string, meanings *Meanings) bool {
	known := m.After
	if m.Kind == Omission {
		known = m.Before
	}
	if len(known) < HeaderSize || raw[atGeneration] != known[atGeneration] {
		return false
	}
	if m.Kind != PointMutation {
		return true
	}
	// The gene may since have been lifted to a tag that gives it a longer body.
	if grown := len(raw) - len(m.After); grown < 0 || grown > meanings.Size(m.Gene.Kind)-kinds[m.Gene.Kind].size {
		return false
	}
	for at := range min(len(m.Before), len(m.After)) {
		if changed := m.Before[at] ^ m.After[at]; (raw[at]^m.After[at])&changed != 0 {
			return false
		}
	}
	return true
}
