package report

import "savannah/population"

// pedigreeDepth reaches from the champion to its great-grandparents.
const pedigreeDepth = 4

type family struct {
	Pedigree *ancestor
	Lines    *maternalTree
}

// ancestor is a creature with as much of its pedigree as is shown.
type ancestor struct {
	Card    card
	Parents []*ancestor
}

func newFamily(standings population.Standings, cards cardMaker) (f family, err error) {
	if len(standings.Champions) == 0 {
		return f, nil
	}
	if f.Pedigree, err = cards.ancestor(standings.Champions[0].ID, pedigreeDepth); err != nil {
		return f, err
	}
	f.Lines, err = newMaternalTree(standings.Living, cards)
	return f, err
}

// ancestor is nil for one that the history has lost.
func (c cardMaker) ancestor(id population.ID, depth int) (*ancestor, error) {
	found, err := c.card(id, smallPortrait)
	if err != nil || found.Unrecorded {
		return nil, err
	}
	a := &ancestor{Card: found}
	for _, parent := range []population.ID{found.Mother, found.Father} {
		if parent == population.Nobody || depth == 1 {
			continue
		}
		line, err := c.ancestor(parent, depth-1)
		if err != nil {
			return nil, err
		}
		if line != nil {
			a.Parents = append(a.Parents, line)
		}
	}
	return a, nil
}
