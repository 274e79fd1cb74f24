package population

import (
	"savannah/creature"
	"savannah/genome"
	"savannah/world"
)

// Ancestor is one of the forebears of a creature that has left its run.
type Ancestor struct {
	Relation string `msgpack:"relation" json:"relation"` // such as "mother" or "father's mother"
	Name     string `msgpack:"name" json:"name"`
	Genome   string `msgpack:"genome" json:"genome,omitempty"` // its ID, if that is known
}

// Relative finds the ancestor that has a relation. Without one it returns the zero value.
func Relative(ancestry []Ancestor, relation string) Ancestor {
	for _, a := range ancestry {
		if a.Relation == relation {
			return a
		}
	}
	return Ancestor{}
}

// Individual is one creature outside any run: on its way from one to another, or
// in a file. It needs either a Creature or a Genome.
type Individual struct {
	Name     string             `json:"name"` // "" to be given one
	Genome   *genome.Genome     `json:"-"`    // to hatch, if there is no Creature
	Sex      genome.Sex         `json:"sex"`  // of that hatchling; 0 leaves it to chance
	Creature *creature.Creature `json:"-"`    // with all that it has learned
	Body     *world.Body        `json:"-"`    // nil for a healthy one that suits its stage
	Embryo   *genome.Genome     `json:"-"`    // of the egg that Body carries

	Generation int        `json:"generation"`
	Ancestry   []Ancestor `json:"ancestry,omitempty"`
}
