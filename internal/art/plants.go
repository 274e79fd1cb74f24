package art

import "math"

var (
	bark      = Hex(0x8a5a3c)
	leafGreen = Hex(0x6fa03f)
	sunlit    = Hex(0xe9f08a)
)

// foliage paints a mound of leaves: a scalloped outline, shaded below and dappled above.
func foliage(p *pen, c Colour, x, y, rx, ry, leaf float64) {
	mass := []shape{oval(x, y, rx, ry)}
	count := int(2.4 * (rx + ry) / leaf)
	for i := range count {
		angle, r := 2*math.Pi*(float64(i)+p.between(0, .4))/float64(count), leaf*p.between(.8, 1.2)
		mass = append(mass, oval(x+(rx-leaf*.3)*math.Cos(angle), y+(ry-leaf*.3)*math.Sin(angle), r, r*.8))
	}
	p.loop(c.outline(), 2*outlineWidth, mass...)
	p.fill(c.Multiply(Colour{.66, .72, .8, 1}), mass...)
	p.within(func() {
		for _, s := range mass {
			p.fill(c, s.moved(-x, -y).scaled(.94).moved(x-ry*.12, y-ry*.42))
		}
		for range count {
			angle, far := p.between(0, 7), math.Sqrt(p.between(0, 1))
			p.fill(c.Mix(sunlit, .34), oval(x-rx*.15+rx*.62*far*math.Cos(angle), y-ry*.58+ry*.42*far*math.Sin(angle), leaf*.62, leaf*.4))
		}
	}, mass...)
}

var acacias = variants(3, sceneryDensity, func(p *pen, _ int) {
	bend, top := p.between(-.1, .1), -p.between(1.28, 1.42)
	p.solid(bark, .03,
		limb(.075, .04, .028, 0, 0, bend, -.45, bend-.08, -.8, -.14, top),
		limb(.04, .026, .016, bend, -.48, .2, -.82, .52, top+.2),
		limb(.03, .02, .014, bend-.05, -.7, -.32, -.92, -.58, top+.24),
		limb(.02, .016, .012, .17, -.78, .18, -1, .25, top),
		limb(.04, .03, .012, 0, -.05, -.07, .005, -.14, .025), limb(.04, .03, .012, 0, -.05, .07, .01, .13, .02))
	olive := Hex(0x86a544)
	foliage(p, olive.shaded(), -.55, top+.22, .32, .075, .055)
	foliage(p, olive.Mix(olive.shaded(), .5), .52, top+.17, .38, .085, .055)
	foliage(p, olive, -.04, top-.03, .66, .135, .065)
})

var fruitBushes = variants(3, sceneryDensity, func(p *pen, _ int) {
	p.solid(bark, .02, limb(.055, .035, .03, 0, 0, p.between(-.03, .03), -.14, 0, -.3))
	foliage(p, leafGreen, 0, -.47, .32, .25, .085)
})

// fruitPlaces are where fruit hangs on a bush, in the order that it ripens.
var fruitPlaces = polygon(.08, -.4, -.17, -.5, .06, -.63, -.12, -.31, .24, -.52, .23, -.31)

// coverSprites are cover: tall grass or low scrub.
var coverSprites = variants(6, sceneryDensity, func(p *pen, variant int) {
	green := []Colour{Hex(0x62a055), Hex(0x7ba84c), Hex(0x569a62)}[variant%3]
	blades := func(c Colour, y, spread, height float64, count int) {
		var all []shape
		for i := range count {
			across := 2*(float64(i)+p.between(0, .8))/float64(count) - 1
			x, h, lean := across*spread, height*p.between(.7, 1.1)*(1-.35*across*across), across*.16+p.between(-.07, .07)
			base := y - .05*across*across
			all = append(all, limb(.03, .03, 0, x, base, x+lean*.3, base-h*.55, x+lean, base-h))
		}
		p.loop(green.outline().Mix(green, .3), 1.5*outlineWidth, all...)
		for _, blade := range all {
			p.fill(c.Mix(sunlit, p.between(0, .16)), blade)
		}
	}
	if variant%2 == 0 {
		blades(green.shaded(), -.06, .2, .52, 6)
		foliage(p, green, -.14, -.15, .22, .15, .06)
		foliage(p, green.Mix(sunlit, .12), .18, -.06, .18, .11, .055)
		return
	}
	blades(green.shaded(), -.06, .28, .52, 10)
	blades(green, 0, .3, .4, 9)
	blades(green.Mix(sunlit, .25), .07, .24, .24, 7)
})

var reeds = scenerySprite(func(p *pen) {
	p.fill(Hex(0x4c7f3c), tuft(p, 0, 0, .3)...)
	for _, lean := range []float64{-.05, .06} {
		top := p.between(-.42, -.32)
		p.line(Hex(0x4c7f3c), .014, curve(0, 0, lean*.6, top/2, lean, top-.08))
		p.fill(Hex(0x7a4528), limb(.02, .022, .02, lean*.92, top+.05, lean, top-.03))
	}
})
