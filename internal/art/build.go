package art

import (
	"savannah/creature"
	"savannah/genome"
)

// part is how far a feature is from the founder's, from -1 to 1.
func (f Figure) part(feature genome.Feature) float64 { return float64(f.Looks.Build[feature]) / 128 }

// bulk is the scale of the whole figure.
func (f Figure) bulk() float64 { return 1 + .24*f.part(genome.BodySize) }

// EggScale is the size of the egg that the figure comes from, as a multiple of the usual.
func (f Figure) EggScale() float64 { return f.bulk() * (1 + .25*f.part(genome.EggSize)) }

// tastes is how far a gut has gone over to each food, from 0 for an omnivore to 1.
type tastes struct{ cereal, fruit, meat float64 }

func (f Figure) tastes() tastes {
	gut := creature.BuildOf(f.Looks.Build).Gut()
	return tastes{Ramp(.5, .9, gut.Cereal.Float()), Ramp(.5, .9, gut.Fruit.Float()), Ramp(.2, .7, gut.Meat.Float())}
}

// girth gives a grazer its paunch, and keeps a meat eater lean.
func (t tastes) girth() float64 { return 1 + .36*t.cereal + .08*t.fruit - .14*t.meat }

// drawPlates stamps a thick hide behind the torso.
func (f Figure) drawPlates(chest Brush) {
	if hide := Ramp(.05, .8, f.part(genome.Hide)); hide > 0 {
		chest.Move(0, -.15).Stretch(.72+.38*hide, .8+.2*hide).Tint(f.Coat().Mix(Hex(0x8d8478), .6)).Stamp(plates)
	}
}

// drawRuff stamps a meat eater's mane behind the head.
func (f Figure) drawRuff(head Brush, t tastes) {
	if t.meat > 0 {
		head.Scale(.62 + .38*t.meat*(.5+.5*f.Growth)).Tint(f.Coat().Mix(Hex(0x3a2226), .62)).Stamp(ruff)
	}
}

// drawJaws stamps what teeth and diet add to a face.
func (f Figure) drawJaws(face Brush, t tastes) {
	if t.cereal > 0 {
		face.Move(.044, .118).Stretch(1, t.cereal).Stamp(incisors)
	}
	if t.fruit > 0 {
		face.Fade(t.fruit).Stamp(pouches)
	}
	if t.meat > 0 {
		face.Fade(t.meat).Stamp(scowl)
	}
	if length := max(f.part(genome.Teeth), 0) + .35*t.meat; length > .08 {
		for _, x := range [...]float64{-.022, .11} {
			face.Move(x, .112).Stretch(.6+.45*length, (.25+.85*length)*(.6+.4*f.Growth)).Stamp(fang)
		}
	}
}

var (
	plates = bodyPart(func(p *pen) {
		for i := range 5 {
			p.solid(White, .02, blob(-.1, -.075, -.23, -.055, -.31, 0, -.31, 0, -.23, .055, -.1, .075).turned(-.65+.36*float64(i)))
		}
	})
	ruff  = bodyPart(func(p *pen) { p.solid(White, .04, star(0, .02, .43, .3, 13)) })
	fang  = bodyPart(func(p *pen) { p.solid(White, .008, limb(.023, .017, 0, 0, .008, .003, .06, -.004, .135)) })
	claws = bodyPart(func(p *pen) {
		p.solid(White, 0, limb(.011, .008, 0, -.024, 0, -.028, .03, -.018, .065), limb(.011, .008, 0, .002, 0, .004, .035, .016, .07), limb(.011, .008, 0, .028, -.005, .036, .025, .05, .052))
	})
	incisors = bodyPart(func(p *pen) {
		p.solid(White, .004, polygon(-.03, 0, .03, 0, .028, .058, -.028, .058))
		p.line(White.outline(), .007, polygon(0, 0, 0, .058))
	})
	pouches = bodyPart(func(p *pen) {
		p.rounded(Hex(0xf2788a), .016, oval(-.135, .115, .068, .056), oval(.205, .115, .056, .054))
	})
	scowl = bodyPart(func(p *pen) {
		p.fill(Hex(0x2e1c22), limb(.004, .024, .01, -.15, -.085, -.075, -.052, -.002, -.018), limb(.004, .024, .01, .225, -.085, .155, -.052, .086, -.018))
		p.fill(Hex(0x2e1c22), limb(.014, .01, 0, -.1, .03, -.15, .05, -.2, .1), limb(.014, .01, 0, .18, .03, .215, .05, .25, .095))
	})
)
