package text

import (
	"fmt"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// Mutation leaves bytes that say a thing in a roundabout way: a value that wraps,
// a flag that nothing reads. The text form names what they mean, and a patch
// under the key "raw" restores them for as long as they still mean that.

// fittedValue is what the text form's keys can say of a gene's body.
func fittedValue(gene genome.Gene, brain *names.Brain) genome.Value {
	v := gene.Value()
	brain.Layout().Fit(v)
	switch v := v.(type) {
	case *genome.Binding:
		if brain.CheckTarget(v) != nil {
			v.Role = genome.RoleLabel
		}
	case *genome.Genus:
		tidyLetters(v.Mother[:])
		tidyLetters(v.Father[:])
	case *genome.Pose:
		tidyLetters(v.Joints[:])
	}
	return v
}

// canonical is the gene in the bytes that its keys alone would give.
func canonical(gene genome.Gene, brain *names.Brain) genome.Gene {
	return brain.Meanings().MakeGene(gene.Header(), fittedValue(gene, brain))
}

// patchFor lists the bytes of a gene that differ from its canonical form, as
// "PLACE=VALUE", counting from the start of the header.
func patchFor(raw, plain string) string {
	var changes []string
	for at := range len(plain) {
		if raw[at] != plain[at] {
			changes = append(changes, strconv.Itoa(at)+"="+strconv.Itoa(int(raw[at])))
		}
	}
	return strings.Join(changes, " ")
}

// applyPatch writes a patch's bytes over a gene's. Places past the end belong to
// a name that has since been shortened.
func applyPatch(raw []byte, patch string) error {
	for change := range strings.FieldsSeq(patch) {
		place, value, _ := strings.Cut(change, "=")
		at, errAt := strconv.ParseUint(place, 10, 16)
		b, errByte := strconv.ParseUint(value, 10, 8)
		if errAt != nil || errByte != nil {
			return fmt.Errorf("%.20q is not PLACE=BYTE; the key can be deleted without changing what the gene does", change)
		}
		if int(at) < len(raw) {
			raw[at] = byte(b)
		}
	}
	return nil
}
