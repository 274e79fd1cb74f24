package text

import (
	"bytes"
	"fmt"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

func (f *keyWalker) looks(v genome.Value) {
	switch v := v.(type) {
	case *genome.Genus:
		field(f, "genus", &v.Genus, 0, oneOf[uint8](names.Genera))
		f.letters("mother", v.Mother[:])
		f.letters("father", v.Father[:])
	case *genome.Appearance:
		required(f, "part", &v.Part, oneOf[uint8](names.Parts))
		required(f, "variant", &v.Variant, integer[uint8](0, 9))
	case *genome.Pigment:
		required(f, "colour", &v.Channel, oneOf[uint8](names.Channels))
		required(f, "amount", &v.Amount, level)
	case *genome.Trait:
		required(f, "feature", &v.Feature, oneOf[genome.Feature](names.Features))
		field(f, "shift", &v.Shift, 0, integer[int8](-128, 127))
	case *genome.Pose:
		required(f, "number", &v.Number, poseNumber)
		f.letters("joints", v.Joints[:])
	case *genome.Gait:
		required(f, "number", &v.Number, integer[uint8](0, 7))
		field(f, "poses", &v.Poses, [8]uint8{}, poses)
	}
}

var (
	poseNumber = integer[uint8](0, 99)
	poses      = syntax[[8]uint8]{
		format: func(v [8]uint8) string {
			return strings.Trim(fmt.Sprintf("%d", bytes.TrimRight(v[:], "\x00")), "[]")
		},
		parse: func(text string) (v [8]uint8, err error) {
			words := strings.Fields(text)
			if len(words) > len(v) {
				return v, fmt.Errorf("a gait has at most %d poses; remove some", len(v))
			}
			for i := 0; i < len(words) && err == nil; i++ {
				v[i], err = poseNumber.parse(words[i])
			}
			return v, err
		},
	}
)
