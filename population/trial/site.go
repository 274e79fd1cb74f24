package trial

// String names the site in the saved form.
func (s site) String() string {
	return [...]string{
		linkWeight: "link-weight", emitterThreshold: "emitter-threshold", emitterGain: "emitter-gain", emitterPeriod: "emitter-period", flowWeight: "flow-weight",
		tractLearningRate: "tract-learning-rate", tractOvershadowing: "tract-overshadowing", tractLapseRate: "tract-lapse-rate", tractBare: "tract-bare", tractPairing: "tract-pairing",
		tractRelax: "tract-relax", tractForget: "tract-forget",
	}[s]
}

// addNewKindsOfTrait starts breeding the sites of which a saved run has no trait
// at all, as when it was saved before they were bred. They start from the base's values.
func (b *Breeder) addNewKindsOfTrait() {
	if b.Base == nil || len(b.Traits) == 0 {
		return
	}
	bred := map[site]bool{}
	for _, t := range b.Traits {
		bred[t.Site] = true
	}
	var all []Trait
	saved := b.Traits
	for _, t := range b.traitsOf(b.Base.Genes()) {
		if !bred[t.Site] {
			all = append(all, t)
		} else if len(saved) > 0 {
			all, saved = append(all, saved[0]), saved[1:]
		}
	}
	b.Traits = append(all, saved...) // Validate refuses any that are out of place
}
