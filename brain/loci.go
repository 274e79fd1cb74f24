package brain

import (
	"slices"

	"savannah/genome"
)

// The receptor sites of a lobe.
const (
	ThresholdSite = 0
	LeakSite      = 1
	RestSite      = 2
	// RatesSite starts class 0's two relaxes and three periods, then class 1's.
	RatesSite = 3
	// ChemicalSite starts chem0 to chem3.
	ChemicalSite = 13
	// StateSite starts the states of the first sixteen cells.
	StateSite = 17
)

// The emitter sites of a lobe.
const (
	ActiveShareSite = 0
	// LooseSite starts the two classes' loose counts.
	LooseSite = 1
	// OutputSite starts the outputs of the first sixteen cells.
	OutputSite = 3
)

// ReceptorLocus returns the byte that a receptor on a lobe's site writes, or
// nil if the site is inert. The tissue is taken modulo the number of lobes.
// The pointer is good for the life of the brain.
func (b *Brain) ReceptorLocus(tissue, site uint8) *uint8 {
	if len(b.lobes) == 0 {
		return nil
	}
	switch l := b.lobeAt(tissue); {
	case site == ThresholdSite:
		return &l.firing.Threshold
	case site == LeakSite:
		return &l.leak
	case site == RestSite:
		return &l.firing.Rest
	case site < ChemicalSite:
		if c := l.classes[(site-RatesSite)/rateCount]; c != nil {
			return &c.rates[(site-RatesSite)%rateCount]
		}
		return nil
	case site < StateSite:
		return &l.chemicals[site-ChemicalSite]
	default:
		return cellLocus(l.State(), site-StateSite)
	}
}

// EmitterLocus returns the byte that an emitter on a lobe's site reads, on the
// same terms as ReceptorLocus. A lobe's active share and loose counts are kept
// up from the tick after one of them is first asked for.
func (b *Brain) EmitterLocus(tissue, site uint8) *uint8 {
	if len(b.lobes) == 0 {
		return nil
	}
	l := b.lobeAt(tissue)
	if site < OutputSite {
		l.reportsRead = true
		return &l.reports[site]
	}
	return cellLocus(l.Output(), site-OutputSite)
}

func cellLocus(cells []uint8, cell uint8) *uint8 {
	if int(cell) >= min(len(cells), genome.LocusCells) {
		return nil
	}
	return &cells[cell]
}

func (l Lobe) updateReports() {
	l.reports[ActiveShareSite] = uint8(min(uint32(l.active().Len())*256/uint32(l.Cells()), 255))
	for kind, c := range l.classes {
		if c != nil {
			l.reports[LooseSite+kind] = c.looseCount()
		}
	}
}

// looseCount is the fewest loose dendrites in any cell if they migrate singly,
// and otherwise the number of cells that have any.
func (c *class) looseCount() uint8 {
	switch {
	case c.migration != migrateSingly:
		return uint8(min(c.looseCells, 255))
	case c.looseCells < c.cells:
		return 0
	}
	return slices.Min(c.loose())
}
