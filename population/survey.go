package population

// Survey is how the living species of a run make their livings, and how far they keep apart.
type Survey struct {
	Species    map[SpeciesID]Species
	Headcounts Headcounts
	// Matings are the recent ones that led to an egg, and Crossings those of them between two species.
	Matings, Crossings int
}

// CrossMatings is the share of recent matings that were between species.
func (s *Survey) CrossMatings() float64 { return float64(s.Crossings) / float64(max(s.Matings, 1)) }
