package trial

import "math"

// How the blend moves, for each standard error of evidence.
const (
	// pace is in mutation steps, for a brood of paceLives; it slows as a trait matures.
	pace, paceLives, paceGenerations = 0.2, 400, 200
	// A bred link fades, against the spread that luck alone gives it, unless it earns its place.
	fading = 0.125
	// A trait's mutations shrink when they do harm either way, and drift back when not.
	scalePace, scaleMemory, leastScale, mostScale = 0.05, 100, 0.2, 2
)

// blend moves every trait toward the twins that did better.
func (s *Selection) blend(brood []twins) {
	var meanTotal, marginSquares, totalSquares float64
	for _, pair := range brood {
		meanTotal += pair.total / float64(len(brood))
	}
	for _, pair := range brood {
		marginSquares += float64(pair.margin * pair.margin)
		totalSquares += float64((pair.total - meanTotal) * (pair.total - meanTotal))
	}
	if marginSquares == 0 || totalSquares == 0 {
		return
	}
	lives := float64(2 * len(brood) * s.Settings.Lives)
	for i := range s.Traits {
		var better, bolder float64
		for _, pair := range brood {
			sign := float64(pair.signs[i])
			better += float64(sign * pair.margin)
			bolder += float64(math.Abs(sign) * (pair.total - meanTotal))
		}
		// Half the twins carry a given mutation; these divisors make pure luck a unit normal.
		better /= math.Sqrt(marginSquares / 2)
		bolder /= math.Sqrt(totalSquares / 4)

		t := &s.Traits[i]
		age := float64(s.Generations - t.Born)
		rate := float64(pace * math.Sqrt(min(lives/paceLives, 16)/(1+age/paceGenerations)))
		t.Value = t.clamp(t.Value + float64(float64(rate*better)*t.step()))
		if t.Bred {
			t.Value -= float64(float64(fading*float64(rate*rate)) * t.Value)
		}
		t.Average += (t.Value - t.Average) / max(4, age/6)
		t.Scale += float64(float64(scalePace*bolder)*t.Scale) + (1-t.Scale)/scaleMemory
		t.Scale = min(max(t.Scale, leastScale), mostScale)
	}
}
