package history

import (
	"fmt"

	"savannah/population"
)

// EachAncestor visits all of a creature's forebears in this run and then the creature, in order of birth.
func (h *History) EachAncestor(of population.ID, visit func(*Life) error) error {
	return h.lives(fmt.Sprintf(`b.id IN (
		WITH RECURSIVE line(id) AS (
			SELECT %d
			UNION SELECT mother FROM births JOIN line USING (id)
			UNION SELECT father FROM births JOIN line USING (id))
		SELECT id FROM line)`, of), visit)
}

// Mutations are the errors in one creature's conception.
func (h *History) Mutations(of population.ID) (all []population.Change, err error) {
	var c population.Change
	query := fmt.Sprintf("SELECT gene, change FROM mutations WHERE row <= %d AND creature = %d ORDER BY row", h.lengths["mutations"], of)
	err = h.query(query, func() error { all = append(all, c); return nil }, &c.Gene, &c.Words)
	return all, err
}
