package art

import "savannah/world"

// cerealStalk paints an ear in a colour, and if it is in flower tips it with the emblem.
func cerealStalk(p *pen, e emblem, inFlower bool, x, y, height, lean float64) {
	tipX, tipY := x+lean, y-height
	p.line(Hex(0x8a6a26), .018, curve(x, y, x+lean*.3, y-height*.55, tipX, tipY))
	grains := []shape{oval(0, -.14, .015, .03)}
	for i := range 4 {
		grain := oval(0, -.018, .016, .03).turned(.6).moved(.008, -.03*float64(i))
		grains = append(grains, grain, grain.mirrored())
	}
	for i, grain := range grains {
		grains[i] = grain.turned(lean*2.6).moved(tipX, tipY)
	}
	p.loop(e.paint.outline(), outlineWidth*1.5, grains...)
	for _, grain := range grains {
		p.rounded(e.paint.Mix(Hex(0xffdb6e), .15), .008, grain)
	}
	if inFlower {
		p.solid(e.paint, .01, e.at(tipX+.42*lean, tipY-.19, .058, lean*2.6)...)
	}
}

// cereals run from stubble to a full stand.
var cereals = func() (stands [4]colourSprites) {
	for ripeness := range stands {
		stands[ripeness] = inEachColour(world.Yellow, sceneryDensity, func(p *pen, e emblem) { cerealStand(p, e, ripeness) })
	}
	return stands
}()

func cerealStand(p *pen, e emblem, ripeness int) {
	p.fill(Hex(0xa9793f).Fade(.55), p.pebble(0, 0, .3, .12, .08))
	for _, root := range polygon(-.17, -.02, .16, -.03, 0, .05) {
		p.fill(Hex(0x8d8a30), tuft(p, root.X, root.Y, .12+.035*float64(ripeness))...)
	}
	for i, root := range polygon(-.03, -.05, .13, -.03, -.15, -.02, .06, .01, -.08, .03, .2, .03, -.21, .04, .01, .07)[:[]int{0, 3, 5, 8}[ripeness]] {
		cerealStalk(p, e, i == 1 || i == 2, root.X, root.Y, p.between(.3, .38)-root.Y*1.3, root.X*.5+p.between(-.03, .03))
	}
}

var cerealEar = inEachColour(world.Yellow, creatureDensity, func(p *pen, e emblem) {
	for _, lean := range []float64{-.08, .08, 0} {
		cerealStalk(p, e, lean == 0, -lean/3, .14, .15, lean)
	}
})
