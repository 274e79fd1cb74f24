package genome

// Sex selects which sex-linked genes are expressed.
type Sex uint8

// The sexes, numbered as in an export.
const (
	Male Sex = 1 + iota
	Female
)

// Stage is a stage of life; genes switch on as theirs begins.
type Stage uint8

// The stages in order.
const (
	Baby Stage = iota
	Child
	Adolescent
	Youth
	Adult
	Old
	Senile
	Dead
)

// Expression holds the genes that switch on at one stage in one sex, each kind
// in the order it loads and with every value wrapped into range.
type Expression struct {
	Lobes    []Lobe  // at the Baby stage only, already sized for their jobs
	Tracts   []Tract // likewise
	Links    []Link
	Bindings []Binding

	Receptors      []Receptor
	Emitters       []Emitter
	Reactions      []Reaction
	HalfLives      []HalfLives
	Concentrations []Concentration

	Stimuli   []Stimulus
	Instincts []Instinct
}

// Stimulus is what one kind of event does to the brain and the chemistry.
type Stimulus struct {
	Event        uint8
	Significance uint8
	SenseCell    uint8
	Intensity    uint8
	ScaledBySize bool
	OffsetBySize bool
	FeltAsleep   bool
	Doses        [4]Dose
}

// InstinctLobes is the number of lobes, from the first, that an instinct can reach.
const InstinctLobes = 8

// Instinct is a lesson that is dreamed: these cells, then that verb, then the dose.
type Instinct struct {
	Cells [3]Cell `msgpack:"Cells"` // lobe 0 means unused
	Verb  uint8   `msgpack:"Verb"`
	Dose  Dose    `msgpack:"Dose"`
}
