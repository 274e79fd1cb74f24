package world

// sight is a model of perception. Each figure is a factor of, or a deduction
// from, the chance of seeing a square as it is.
// Its distances are for standard eyes, and are stretched over the reach of others.
type sight struct {
	distance [SightReach]Fixed
	twilight Fixed
	// By the last action: looking that way, looking around, keeping still,
	// moving, and anything else. A sleeper sees nothing.
	toward, around, still, moving, busy Fixed
	// What full vegetation hides from the own square, on the way and at the target.
	own, between, target Fixed

	dropped [SightReach]Fixed // chance that a square seen wrongly seems empty
	phantom Fixed             // chance that it seems to hold something that it does not
}

// attention is the factor that an action gives one sightline.
func (s *sight) attention(a Action, line *sightline, reach int) Fixed {
	kind, d, _ := a.Split()
	switch {
	case kind == LookAround:
		return s.around
	case kind == Look && (line.direction == d || line.direction == d.Turn(1) || line.direction == d.Turn(-1)):
		return s.toward
	case kind == Sleep || int(line.moves) == reach:
		return 0
	case kind == Look || kind == Rest || kind == Freeze:
		return s.still
	case kind == Move || kind == MoveFast:
		return s.moving
	}
	return s.busy
}

// clarity is the thesis's chance of seeing a square as it is.
func clarity(hidden, acuity, light Fixed) Fixed {
	return max(0, One-hidden).Times(acuity).Times(light)
}

// imaginable is the set of fields in which a phantom can appear: nobody
// imagines a predator in a world that has none.
func (s *Settings) imaginable() (fields uint32) {
	r, d := &s.Resources, &s.Dangers
	for f, amount := range [Partner + 1]float64{
		Water: r.Water, Fruit: r.Fruit, Cereal: r.Cereal, Prey: r.Prey, Cover: r.Cover, Shade: r.Shade, Partner: r.Mates,
		GroundPredator: d.GroundPredators, AirPredator: d.AirPredators, Hazard: d.Hazards, Bystander: d.Bystanders,
	} {
		if amount > 0 {
			fields |= 1 << f
		}
	}
	return fields
}
