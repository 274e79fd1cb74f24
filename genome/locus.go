package genome

// The organs.
const (
	BrainOrgan = iota
	BodyOrgan
)

// The body's tissues.
const (
	SomaticTissue      = iota // receptors leave stage 0-6; the emitter is muscle use
	CirculatoryTissue         // eight free bytes
	ReproductiveTissue        // gamete and conception; fertile and pregnant
	ImmuneTissue              // die; dead
	SensorimotorTissue        // involuntary actions and gaits; what the skin feels
	DriveTissue               // the sixteen drives
	SavannahTissue            // the savannah's body, which the game's genomes lack
)

// LocusCells is how many of a lobe's cells, from the first, chemistry can reach.
const LocusCells = 16

// DummyLocus stands for every body locus that leads nowhere: they share one byte.
var DummyLocus = Locus{Organ: BodyOrgan, Tissue: 255}

// The receptor sites of the reproductive tissue.
const (
	GameteSite = iota
	ConceptionSite
)

// The emitter sites of the reproductive tissue.
const (
	FertileSite = iota
	PregnantSite
)

// The emitter sites of the sensorimotor tissue.
const (
	AlwaysSite = iota
	AsleepSite
	ColdSite
	HotSite
	LightSite
	CrowdingSite
)

// The receptor sites of the savannah tissue.
const (
	VigourSite = iota
	DigestionSite
	GrowthSite
	CallSite // since sav2
)

// The emitter sites of the savannah tissue.
const (
	FatSite = iota
	CarbohydrateSite
	ProteinSite
	HydrationSite
	TemperatureSite
	CleanlinessSite
	HealthSite
	AteSite
	DrankSite
	HurtSite
	DangerSite
	SizeSite
	NightfallSite
	CourtedSite
	EggSite
)
