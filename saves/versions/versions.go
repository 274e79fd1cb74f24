package versions

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"sync"

	"savannah/internal/packed"
	"savannah/saves/form"
)

// Present is the version that the engine's types have.
const Present = 2

// upgrades gives the steps that lead to each version.
var upgrades = [Present + 1][]form.Step{2: toVersion2}

// The records that files hold.
const (
	Label        = "Label"
	WildRun      = "WildRun"
	IslandsRun   = "IslandsRun"
	TrialRun     = "TrialRun"
	CreatureFile = "CreatureFile"
	EggFile      = "EggFile"
)

var roots = []string{Label, WildRun, IslandsRun, TrialRun, CreatureFile, EggFile}

//go:embed *.form
var forms embed.FS

func text(version int) []byte {
	data, _ := forms.ReadFile(fmt.Sprintf("%d.form", version)) // a missing one fails in Chain
	return data
}

// Chain links all the versions. It fails only in a build whose tests do.
var Chain = sync.OnceValues(func() (*form.Chain, error) {
	var all []form.Version
	for version := 1; version <= Present; version++ {
		all = append(all, form.Version{Text: string(text(version)), Steps: upgrades[version]})
	}
	return form.NewChain(roots, all...)
})

// Oldest is the earliest version that holds a root record just as the present
// one does, so that older releases can read a file that has nothing new in it.
func Oldest(root string) uint32 {
	chain, err := Chain()
	if err != nil {
		return Present
	}
	return uint32(chain.Since(root))
}

// Fingerprint differs between any two forms, even those of one unreleased version.
func Fingerprint() string { return fmt.Sprintf("%d-%.4x", Present, sha256.Sum256(text(Present))) }

// Decoder reads the values of one file in turn, as the present types.
type Decoder struct {
	version int
	rest    []byte
	present *packed.Decoder
}

// NewDecoder starts at the first value in a file's content.
func NewDecoder(version uint32, content []byte) *Decoder {
	return &Decoder{int(version), content, packed.NewDecoder(content)}
}

// PresentDecoder reads on through values that need no upgrade.
func PresentDecoder(values *packed.Decoder) *Decoder {
	return &Decoder{version: Present, present: values}
}

// Decode fills what a pointer points to from the next value, which is a root
// record or a scalar such as "string".
func (d *Decoder) Decode(root string, pointer any) error {
	if d.version == Present {
		return d.present.Decode(pointer)
	}
	chain, err := Chain()
	if err == nil {
		d.rest, err = chain.Decode(d.rest, d.version, root, pointer)
	}
	return err
}
