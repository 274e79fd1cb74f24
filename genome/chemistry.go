package genome

// Chemical is one of 256 substances; 0 means none.
type Chemical uint8

// Locus is a byte of the brain (organ 0, where the tissue is a lobe) or of the
// body (organ 1) that chemistry reads or writes.
type Locus struct{ Organ, Tissue, Site uint8 }

// Receptor sets a locus from a chemical's level.
type Receptor struct {
	Locus                    Locus
	Chemical                 Chemical
	Threshold, Nominal, Gain uint8
	Subtract, Digital        bool
}

// Emitter makes a chemical from a locus's value.
type Emitter struct {
	Locus                   Locus
	Chemical                Chemical
	Threshold, Period, Gain uint8
	Clear, Digital, Invert  bool
}

// Dose is an amount of a chemical.
type Dose struct {
	Chemical Chemical `msgpack:"Chemical"`
	Amount   uint8    `msgpack:"Amount"`
}

// MaxReactionAmount is the most of one chemical that a reaction takes or gives at a time.
const MaxReactionAmount = 16

// Reaction turns up to two chemicals into up to two others.
type Reaction struct {
	Reactants, Products [2]Dose
	Rate                Rate
}

// HalfLives holds every chemical's rate of decay.
type HalfLives [256]Rate

// Concentration sets a chemical's level when its stage begins.
type Concentration Dose
