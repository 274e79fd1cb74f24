package art

import (
	"bytes"
	"image"
	"testing"

	"pgregory.net/rapid"

	"savannah/genome"
)

var neutral = genome.Looks{Colour: [3]uint8{128, 128, 128}}

func pixelsOf(looks genome.Looks, sex genome.Sex, stage genome.Stage) []byte {
	return Portrait(looks, sex, stage, 64).(*image.RGBA).Pix
}

func TestEveryGeneShowsInAPortrait(t *testing.T) {
	base := pixelsOf(neutral, genome.Female, genome.Adult)
	if !bytes.Equal(base, pixelsOf(neutral, genome.Female, genome.Adult)) {
		t.Fatal("the same creature was painted in two ways")
	}
	for name, change := range map[string]func(*genome.Looks){
		"head":       func(l *genome.Looks) { l.Head++ },
		"body":       func(l *genome.Looks) { l.Body++ },
		"legs":       func(l *genome.Looks) { l.Legs++ },
		"arms":       func(l *genome.Looks) { l.Arms++ },
		"tail":       func(l *genome.Looks) { l.Tail++ },
		"pigment":    func(l *genome.Looks) { l.Colour[2] += 30 },
		"size":       func(l *genome.Looks) { l.Build[genome.BodySize] = -40 },
		"stride":     func(l *genome.Looks) { l.Build[genome.Legs] = 40 },
		"eyes":       func(l *genome.Looks) { l.Build[genome.Eyes] = 40 },
		"teeth":      func(l *genome.Looks) { l.Build[genome.Teeth] = 40 },
		"hide":       func(l *genome.Looks) { l.Build[genome.Hide] = 60 },
		"cereal gut": func(l *genome.Looks) { l.Build[genome.CerealGut] = 80 },
		"fruit gut":  func(l *genome.Looks) { l.Build[genome.FruitGut] = 80 },
		"meat gut":   func(l *genome.Looks) { l.Build[genome.MeatGut] = 80 },
	} {
		looks := neutral
		change(&looks)
		if bytes.Equal(base, pixelsOf(looks, genome.Female, genome.Adult)) {
			t.Errorf("a change of %s does not show", name)
		}
	}
	for _, stage := range []genome.Stage{genome.Baby, genome.Adolescent, genome.Old} {
		if bytes.Equal(base, pixelsOf(neutral, genome.Female, stage)) {
			t.Errorf("stage %d looks adult", stage)
		}
	}
	if bytes.Equal(base, pixelsOf(neutral, genome.Male, genome.Adult)) {
		t.Error("the sexes look alike")
	}
}

func TestAnyLooksGiveAnOpaquePortrait(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		looks, stage := rapid.Make[genome.Looks]().Draw(t, "looks"), rapid.Uint8Max(uint8(genome.Dead)).Draw(t, "stage")
		if !Portrait(looks, genome.Male, genome.Stage(stage), 24).(*image.RGBA).Opaque() {
			t.Fatal("the portrait has holes")
		}
	})
}
