package art

// A creature's parts are painted white, about the joint that they turn on, and
// take their colour from a tint. It stands one unit tall, facing right.

var (
	marking = Hex(0x9c7672)
	earPink = Hex(0xffb9ae)
)

// The coats, which the body gene chooses among.
const (
	plain = iota
	spotted
	striped
	patched
	saddled
	coatCount
)

var torsoShape = blob(0, -.36, .115, -.31, .175, -.16, .165, -.03, .08, .035, -.08, .035, -.175, -.03, -.18, -.16, -.115, -.31)

var torsos = variants(coatCount, creatureDensity, func(p *pen, coat int) {
	p.solid(White, .04, torsoShape)
	p.within(func() {
		switch coat {
		case spotted:
			p.fill(marking, disc(-.13, -.19, .026), disc(-.065, -.12, .022), disc(-.14, -.08, .028), disc(-.07, -.025, .022), disc(-.06, -.22, .018))
		case striped:
			for _, y := range []float64{-.24, -.16, -.08} {
				p.fill(marking, limb(.026, .02, 0, -.2, y-.01, -.11, y+.015, -.02, y+.015))
			}
		case patched:
			p.fill(marking, p.pebble(-.15, -.09, .1, .085, .1))
		case saddled:
			p.fill(marking, oval(-.2, -.19, .14, .2))
		}
		p.fill(marking.Fade(.45), oval(0, -.33, .2, .075))
	}, torsoShape)
})

var belly = bodyPart(func(p *pen) { p.rounded(White, .022, oval(.055, -.115, .095, .118)) })

var skull = []shape{
	blob(0, -.245, .17, -.2, .265, -.06, .275, .07, .19, .185, .02, .22, -.16, .19, -.27, .07, -.265, -.06, -.17, -.2),
	limb(.06, .04, .004, -.2, .03, -.27, .05, -.335, .035), limb(.05, .035, .004, -.18, .1, -.25, .125, -.305, .125),
	limb(.05, .035, .004, .21, .04, .27, .055, .32, .04), limb(.04, .03, .004, .19, .1, .25, .125, .29, .125),
}

var heads = variants(coatCount, creatureDensity, func(p *pen, coat int) {
	p.solid(White, .035, skull...)
	p.within(func() {
		switch coat {
		case spotted:
			p.fill(marking, disc(.04, -.175, .022), disc(-.04, -.19, .016), disc(.115, -.18, .015), disc(-.2, -.07, .022), disc(-.14, -.15, .018), disc(-.235, .01, .015))
		case striped:
			p.fill(marking, limb(.026, .02, 0, .03, -.26, .04, -.12), limb(.022, .016, 0, -.06, -.25, -.035, -.155), limb(.022, .016, 0, .12, -.24, .11, -.155),
				limb(.024, .018, 0, -.29, -.06, -.18, -.035), limb(.022, .016, 0, -.3, .02, -.2, .025))
		case patched:
			p.fill(marking, p.pebble(-.15, -.13, .15, .15, .06))
		case saddled:
			p.fill(marking, blob(-.3, -.04, -.14, -.13, -.02, -.13, .04, -.07, .04, -.07, .1, -.13, .2, -.13, .3, -.06, .2, -.3, -.2, -.3))
		}
	}, skull...)
})

var muzzle = bodyPart(func(p *pen) {
	p.within(func() {
		p.rounded(White, .02, oval(-.065, .01, .1, .112), oval(.145, .01, .092, .11), oval(.04, .11, .215, .108))
	}, skull[0])
	p.fill(Colour{}, oval(.04, .06, .22, .17))
})

type ear struct {
	sprite *Sprite
	splay  float64 // from upright, in radians
}

func newEar(splay float64, outer, inner shape, tufts ...shape) ear {
	return ear{splay: splay, sprite: bodyPart(func(p *pen) {
		p.fill(White.outline(), tufts...)
		p.solid(White, .02, outer)
		p.fill(earPink.shaded(), inner)
	})}
}

var ears = []ear{
	newEar(.62, blob(-.085, .03, -.115, -.13, 0, -.34, 0, -.34, .115, -.13, .085, .03), blob(-.04, 0, -.062, -.12, 0, -.255, 0, -.255, .062, -.12, .04, 0)),
	newEar(.75, oval(0, -.085, .115, .12), oval(0, -.085, .068, .074)),
	newEar(.25, limb(.04, .074, .035, 0, .02, -.005, -.18, .02, -.36), limb(.012, .036, .012, 0, -.03, -.004, -.18, .016, -.33)),
	newEar(.42, blob(-.095, .04, -.08, -.09, 0, -.22, 0, -.22, .08, -.09, .095, .04), polygon(-.045, 0, 0, -.145, .045, 0), limb(.016, .014, 0, 0, -.21, .005, -.27, .03, -.32)),
	newEar(1.2, limb(.035, .082, .006, 0, .02, .01, -.14, -.01, -.3), limb(.01, .042, .002, 0, -.03, .01, -.14, -.004, -.245)),
}

var (
	forelock = bodyPart(func(p *pen) {
		p.solid(White, .012, limb(.04, .035, .003, 0, .03, -.005, -.05, .05, -.115), limb(.03, .028, .003, -.04, .03, -.06, -.02, -.055, -.085), limb(.03, .025, .003, .04, .03, .07, -.01, .115, -.03))
	})
	horns = bodyPart(func(p *pen) {
		horn := limb(.032, .026, .006, .06, .03, .075, -.05, .05, -.13)
		p.solid(Cream, .012, horn, horn.mirrored())
	})
	lashes = bodyPart(func(p *pen) {
		p.line(Ink, .012, curve(-.1, -.022, -.12, -.028, -.134, -.044), curve(.178, -.022, .196, -.028, .208, -.044))
	})
	beard      = bodyPart(func(p *pen) { p.solid(White, .008, limb(.05, .035, .003, .04, .235, .045, .27, .03, .32)) })
	whiteBrows = bodyPart(func(p *pen) {
		p.solid(White, .006, limb(.012, .02, .004, -.025, -.095, -.08, -.105, -.135, -.07), limb(.012, .02, .004, .11, -.095, .16, -.105, .21, -.07))
	})
)

var leg = bodyPart(func(p *pen) {
	p.solid(White, .015, limb(.062, .05, .044, 0, 0, 0, .1), oval(.028, .118, .075, .042))
	p.line(White.outline(), .008, polygon(.045, .132, .047, .156), polygon(.075, .126, .078, .148))
})

var arm = bodyPart(func(p *pen) {
	outline := limb(.036, .038, .042, 0, 0, .006, .07, 0, .135)
	p.loop(White.outline(), 2*outlineWidth, outline)
	p.rounded(White, .014, outline)
	p.fill(White, disc(0, -.006, .047))
})

var tails = variants(5, creatureDensity, func(p *pen, variant int) {
	brush := limb(.03, .085, .006, 0, 0, -.13, -.04, -.21, -.17, -.19, -.33)
	ringed := limb(.03, .042, .04, 0, 0, -.14, -.03, -.2, -.16, -.19, -.3, -.26, -.37)
	switch variant {
	case 0:
		p.solid(White, .03, brush)
		p.within(func() { p.fill(marking, star(-.2, -.33, .15, .11, 9)) }, brush)
	case 1:
		p.solid(White, .01, limb(.024, .018, .016, 0, 0, -.12, 0, -.21, -.08, -.23, -.19))
		p.solid(marking, .015, limb(.03, .052, .002, -.23, -.17, -.235, -.24, -.2, -.32))
	case 2:
		p.solid(White, .015, ringed)
		p.within(func() {
			p.line(marking, .042, polygon(-.1, .06, -.08, -.08), polygon(-.24, -.04, -.12, -.1), polygon(-.27, -.19, -.13, -.18), polygon(-.26, -.26, -.14, -.31), polygon(-.28, -.32, -.26, -.43))
		}, ringed)
	case 3:
		p.solid(White, .025, disc(-.07, -.03, .06), disc(-.11, -.07, .05), disc(-.06, -.09, .045), disc(-.12, -.01, .045))
	case 4:
		p.solid(White, .012, limb(.028, .028, .022, 0, 0, -.13, -.02, -.23, -.11, -.22, -.23, -.13, -.25, -.1, -.18, -.15, -.15))
	}
})
