package genome

import "fmt"

// Where each byte of a header lies, counting from the end of the gene's mark.
const (
	atType = iota
	atSubtype
	atID
	atGeneration
	atStage
	atFlags

	// HeaderSize is the number of bytes between a gene's mark and its body.
	HeaderSize = int(iota)
)

// Identity is what crossover and comparison align genes by. A duplicated gene
// shares its original's.
type Identity struct {
	Kind Kind   `msgpack:"Kind"`
	ID   uint16 `msgpack:"ID"`
}

func (id Identity) String() string { return fmt.Sprintf("%s %d", id.Kind, id.ID) }

// Flags say what breeding may do to a gene.
type Flags uint8

// The flags.
const (
	Mutable Flags = 1 << iota
	Duplicable
	Deletable

	AllFlags = Mutable | Duplicable | Deletable
)

// The sex bits follow the flags, so that a Sex shifted is its own bit.
const sexShift = 3

// Header is what every gene says about itself.
type Header struct {
	Identity
	Generation uint8 // how many duplications it descends from
	Stage      Stage // Dead means never
	Sex        Sex   // 0 for either
	Flags      Flags
}

// In reports whether a creature of the sex has use of the gene.
func (h Header) In(sex Sex) bool { return h.Sex == 0 || h.Sex == sex }

func readHeader(raw string, m *Meanings) Header {
	h := Header{
		Identity:   readIdentity(raw, m),
		Generation: raw[atGeneration],
		Stage:      min(Stage(raw[atStage]), Dead),
		Flags:      Flags(raw[atFlags]) & AllFlags,
	}
	if sex := Sex(raw[atFlags]>>sexShift) & (Male | Female); sex != Male|Female {
		h.Sex = sex
	}
	return h
}

func readIdentity(raw string, m *Meanings) Identity {
	id := Identity{kindOf(raw[atType], raw[atSubtype], m), uint16(raw[atID])}
	if id.Kind.Savannah() {
		id.ID |= uint16(raw[atSubtype]) << 8
	}
	return id
}

func (h Header) appendTo(raw []byte) []byte {
	subtype := kinds[h.Kind].subtype
	if h.Kind.Savannah() {
		subtype = uint8(h.ID >> 8)
	}
	return append(raw, kinds[h.Kind].geneType, subtype, uint8(h.ID), h.Generation,
		uint8(h.Stage), uint8(h.Flags)|uint8(h.Sex)<<sexShift)
}
