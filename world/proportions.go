package world

// Proportions are the parts of a body as multiples of the founder's, for display.
type Proportions struct{ Size, Legs, Eyes, Teeth, Hide, Egg float64 }

// Proportions are what a world that BuildsBodies makes of a Build.
func (b Build) Proportions() Proportions {
	p := b.physique()
	return Proportions{p.bulk.Float(), p.legs.Float(), multiple(b.Eyes, mostEyes).Float(), p.teeth.Float(), b.anatomy().Hide.Float(), p.egg.Float()}
}

// BuildsBodies reports whether a world with some valid settings does.
func (s Settings) BuildsBodies() bool { return s.home().habitat.nature(&s).ecology == foodWeb{} }
