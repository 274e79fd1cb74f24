package history

import (
	"errors"
	"fmt"

	"savannah/population"
)

// ancestryDepth reaches from a creature to its great-grandparents.
const ancestryDepth = 3

var parentRelations = [...]string{"mother", "father"}

// Ancestry lists a creature's forebears, in this run and before it.
func (h *History) Ancestry(of population.Pedigree) ([]population.Ancestor, error) {
	if of.Origin == population.Adopted {
		return h.broughtAncestry(of.ID)
	}
	return h.forebears(of, "", ancestryDepth)
}

// forebears goes back so many generations, and puts whose before each relation.
func (h *History) forebears(of population.Pedigree, whose string, depth int) (all []population.Ancestor, err error) {
	if depth == 0 {
		return nil, nil
	}
	if of.Origin == population.Adopted {
		brought, err := h.broughtAncestry(of.ID)
		return broughtForebears(brought, whose, "", depth), err
	}
	for i, id := range [...]population.ID{of.Mother, of.Father} {
		if id == population.Nobody {
			continue
		}
		parent, err := h.Life(id)
		if errors.Is(err, ErrUnrecorded) {
			continue
		} else if err != nil {
			return nil, err
		}
		relation := whose + parentRelations[i]
		further, err := h.forebears(parent.Pedigree, relation+"'s ", depth-1)
		if err != nil {
			return nil, err
		}
		all = append(append(all, population.Ancestor{Relation: relation, Name: parent.Name}), further...)
	}
	return all, nil
}

// broughtForebears carries forebears on beyond an adopted creature, along a line such as "mother's ".
func broughtForebears(brought []population.Ancestor, whose, line string, depth int) (all []population.Ancestor) {
	for _, parent := range parentRelations {
		if a := population.Relative(brought, line+parent); a.Relation != "" && depth > 0 {
			a.Relation = whose + a.Relation
			all = append(append(all, a), broughtForebears(brought, whose, line+parent+"'s ", depth-1)...)
		}
	}
	return all
}

func (h *History) broughtAncestry(id population.ID) (all []population.Ancestor, err error) {
	var a population.Ancestor
	query := fmt.Sprintf("SELECT relation, name, genome FROM ancestors WHERE row <= %d AND creature = %d ORDER BY row", h.lengths["ancestors"], id)
	err = h.query(query, func() error { all = append(all, a); return nil }, &a.Relation, &a.Name, &a.Genome)
	return all, err
}
