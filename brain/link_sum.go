package brain

import "savannah/brain/internal/column"

// silentLink stands in for the links of a lobe that only tracts feed.
var silentLink = func() []column.Link {
	links := make([]column.Link, 1)
	column.Group(links)
	return links
}()

// sumLinks totals what links and tracts bring to each cell of a lobe. Nil is all zeros.
func (l Lobe) sumLinks(lobe uint8, w *workspace) (excite, inhibit []uint8) {
	b, links := l.brain, l.links[:l.weighted]
	if len(links) == 0 && !l.fedByTracts || l.reads&linkOperands == 0 {
		return nil, nil
	}
	if l.fedByTracts {
		for i := range b.tracts {
			b.tracts[i].addTotals(lobe, &w.totals)
		}
		if len(links) == 0 {
			links = silentLink
		}
	}
	excite, inhibit = w.excite[:l.width()], w.inhibit[:l.width()]
	column.SumLinks(excite, inhibit, &w.totals, links, b.outputs)
	return excite, inhibit
}
