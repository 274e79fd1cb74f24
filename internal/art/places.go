package art

var (
	clay  = Hex(0xcf8552)
	stone = Hex(0xb7a596)
	bone  = Hex(0xf7edd8)
)

var den = scenerySprite(func(p *pen) {
	mound := blob(-.56, .04, -.47, -.26, -.22, -.52, .12, -.56, .43, -.32, .57, .03, .3, .12, -.3, .12)
	p.solid(clay, .07, mound)
	p.within(func() {
		p.fill(clay.shaded(), oval(-.36, -.14, .05, .022), oval(.36, -.12, .04, .02), oval(-.27, -.26, .03, .016))
		turf := []shape{oval(-.3, -.43, .17, .11), oval(-.08, -.5, .17, .11), oval(.15, -.5, .16, .1), oval(.35, -.41, .13, .1)}
		p.rounded(Hex(0x93ad4a), .025, turf...)
	}, mound)
	door := blob(-.2, .115, -.2, .115, -.18, -.12, 0, -.27, .18, -.12, .2, .115, .2, .115)
	p.loop(clay.Mix(Cream, .35), .06, door)
	p.fill(Hex(0x40222a), door)
	p.within(func() { p.haze(Hex(0xd9773a), 0, .14, .22, .2, 0) }, door)
	p.fill(Hex(0x6f8f38), append(tuft(p, -.1, -.53, .17), tuft(p, .2, -.5, .13)...)...)
	p.solid(stone, .02, p.pebble(-.33, .1, .08, .055, .08))
	p.solid(stone, .02, p.pebble(.32, .11, .06, .045, .08))
})

func boulder(p *pen, c Colour, x, y, rx, ry float64) {
	rock := p.pebble(x, y, rx, ry, .07)
	p.solid(c, ry*.42, rock)
	p.within(func() { p.fill(c.Mix(Cream, .35), p.pebble(x-rx*.25, y-ry*.6, rx*.5, ry*.28, .1)) }, rock)
}

var landmarks = []*Sprite{scenerySprite(baobab), scenerySprite(termiteMound), scenerySprite(rockPile)}

func baobab(p *pen) {
	grey := Hex(0xb98d6e)
	crowns := polygon(-.48, -1.2, .47, -1.24, -.22, -1.44, .2, -1.47)
	trunk := []shape{blob(-.3, .02, -.3, .02, -.24, -.3, -.2, -.7, -.13, -.98, .13, -.98, .2, -.7, .25, -.3, .31, .02, .31, .02, 0, .08)}
	for _, c := range crowns {
		trunk = append(trunk, limb(.075, .04, .02, c.X*.22, -.88, c.X*.7, c.Y*.86, c.X, c.Y))
	}
	p.solid(grey, .08, trunk...)
	p.line(grey.shaded(), .014, curve(-.1, -.05, -.09, -.3, -.07, -.5), curve(.06, -.35, .05, -.6, .04, -.8))
	for _, c := range crowns {
		foliage(p, Hex(0x93ad4a), c.X, c.Y-.04, .17, .065, .05)
	}
}

func termiteMound(p *pen) {
	p.solid(clay, .05, limb(.19, .11, .04, 0, -.12, .02, -.5, -.01, -.95), limb(.14, .08, .035, -.18, -.08, -.2, -.3, -.22, -.55),
		limb(.13, .07, .03, .19, -.07, .21, -.22, .22, -.42), oval(0, -.02, .38, .11))
	p.fill(clay.outline(), oval(-.02, -.6, .02, .03), oval(.04, -.3, .025, .035), oval(-.2, -.28, .018, .026))
}

func rockPile(p *pen) {
	boulder(p, stone, -.06, -.22, .36, .28)
	boulder(p, stone, -.02, -.6, .24, .17)
	boulder(p, stone, .02, -.84, .13, .1)
	boulder(p, stone, .3, -.04, .18, .13)
	p.fill(Hex(0x6f8f38), tuft(p, -.3, .06, .2)...)
}

// edgeRocks line the edge of the world.
var edgeRocks = variants(4, sceneryDensity*.75, func(p *pen, _ int) {
	rust := Hex(0xbd7a56)
	boulder(p, rust, p.between(-.1, .1), -.22, p.between(.36, .48), p.between(.26, .38))
	boulder(p, rust.Mix(stone, .3), p.between(-.4, .4), .02, p.between(.14, .24), p.between(.11, .16))
})

var tarPit = scenerySprite(func(p *pen) {
	p.fill(Hex(0x7d5a48).Fade(.6), p.pebble(0, 0, .54, .36, .07))
	pit := p.pebble(0, 0, .42, .27, .08)
	p.loop(Hex(0x54383a), .05, pit)
	p.fill(Hex(0x2b1d30), pit)
	p.within(func() { p.fill(Hex(0x46304e), pit.moved(0, .07)) }, pit)
	p.line(Hex(0x8a6a9c), .014, curve(-.26, .08, -.18, .13, -.08, .145))
	for i := range 3 {
		x := .1 + .085*float64(i)
		p.solid(bone, .008, limb(.018, .016, .006, x+.02, .04, x+.045, -.09, x-.02, -.21+.03*float64(i)))
	}
	horn := limb(.024, .02, .003, .05, -.04, .13, -.06, .16, -.15)
	p.solid(bone.shaded(), .008, horn.moved(-.3, -.13), horn.mirrored().moved(-.3, -.13))
	p.solid(bone, .014, blob(-.08, -.05, 0, -.08, .08, -.05, .065, .04, .035, .13, -.035, .13, -.065, .04).moved(-.3, -.13))
	p.fill(Ink, disc(-.333, -.13, .019), disc(-.267, -.13, .019))
})

var tarBubble = scenerySprite(func(p *pen) {
	p.solid(Hex(0x6d4f80), .012, disc(0, 0, .04))
	p.fill(Hex(0xc9aee0), disc(-.012, -.014, .01))
})

// ponds are the outlines that each layer of a pond is stamped with.
var ponds = variants(6, sceneryDensity, func(p *pen, _ int) { p.fill(White, p.pebble(0, 0, .62, .44, .1)) })

var deepWater = painted(64, 0, func(p *pen) { p.haze(White, 0, 0, .56, .4, .35) })

var ripple = scenerySprite(func(p *pen) { p.fill(White, limb(.002, .011, .002, -.1, 0, 0, .012, .1, 0)) })

var lily = scenerySprite(func(p *pen) {
	pad := append(oval(0, 0, .095, .06)[5:68], polygon(0, 0)...)
	p.fill(Hex(0x1f6f86).Fade(.5), pad.moved(.008, .016))
	p.fill(Hex(0x86c05a), pad)
	p.fill(Hex(0xffd3dc), star(-.02, -.03, .045, .024, 7))
	p.fill(Gold, disc(-.02, -.03, .013))
})
