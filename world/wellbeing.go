package world

import "savannah/world/internal/fixed"

// Wellbeing adds up, over a lone life, how well the body's needs are met. Each
// need counts from 0 at its lethal bound to 1 at its ideal: the four stores,
// temperature and cleanliness in the savannah, and energy, moisture, glucose
// and temperature in the valley.
type Wellbeing struct {
	Steps  int64 `msgpack:"Steps"`
	Needs  int64 `msgpack:"Needs"`
	Total  int64 `msgpack:"Total"`  // of every need at every step
	Spread int64 `msgpack:"Spread"` // each step's variance among the needs, times Needs squared
}

// fullyMet is the unit of Wellbeing, small enough to square.
const fullyMet = 3 * One >> 6

// add counts one step. Its needs are in thirds, which spares dividing the stores by highLevel.
func (w *Wellbeing) add(needs ...Fixed) {
	var total, squares int64
	for _, need := range needs {
		level := int64(need >> 6)
		total, squares = total+level, squares+level*level
	}
	w.Steps, w.Needs = w.Steps+1, int64(len(needs))
	w.Total, w.Spread = w.Total+total, w.Spread+w.Needs*squares-total*total
}

// mildness is how well the need to be neither hot nor cold is met, in thirds.
func (b *Body) mildness() Fixed { return 3*One - 6*fixed.Abs(b.Temperature-One/2) }

// comfort is the mean of the needs, averaged over the steps.
func (w *Wellbeing) comfort() Fixed { return Fixed(w.Total * One / max(1, w.Steps*w.Needs*fullyMet)) }

// variance is the variance among the needs, averaged over the steps.
func (w *Wellbeing) variance() Fixed {
	return Fixed(w.Spread / max(1, w.Steps*w.Needs*w.Needs) * One / (fullyMet * fullyMet))
}
