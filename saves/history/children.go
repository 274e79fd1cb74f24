package history

import (
	"fmt"

	"savannah/population"
)

// Children lists a creature's young, the eldest first.
func (h *History) Children(parent population.ID) (all []population.ID, err error) {
	var child population.ID
	// A child's number is greater than its parents', which spares the search all that came before.
	err = h.query(fmt.Sprintf("SELECT id FROM births WHERE id > %[1]d AND %[1]d IN (mother, father) AND row <= %d ORDER BY id", parent, h.lengths["births"]),
		func() error { all = append(all, child); return nil }, &child)
	return all, err
}
