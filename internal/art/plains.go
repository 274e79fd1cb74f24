package art

import "maps"

func init() {
	maps.Copy(Soils, map[string]Soil{
		"grassland": {-.12, Hex(0xf0d27a).Fade(.3)},
		"waterside": {.3, Hex(0x86c08a).Fade(.3)},
		"woodland":  {.6, Hex(0x5c8446).Fade(.42)},
	})
	Items["carrion"] = func(b Brush, _ Instance) { b.Stamp(carcass) }
}

var carcass = scenerySprite(func(p *pen) {
	bone := Hex(0xfff4dc)
	p.solid(Hex(0xb8504a), .02, blob(-.24, 0, -.2, -.1, -.04, -.15, .13, -.1, .17, 0, -.03, .035))
	for i, height := range []float64{.17, .23, .25, .2} {
		x := -.17 + .08*float64(i)
		p.solid(bone, .006, limb(.017, .016, .007, x, 0, x-.025, -.6*height, x+.025, -height))
	}
	p.solid(bone, .008, limb(.018, .018, .018, -.27, .01, -.04, .02, .17, 0), disc(-.29, -.008, .026), disc(-.285, .032, .026))
	p.solid(bone, .014, oval(.23, -.05, .085, .072), oval(.29, -.015, .055, .04))
	p.fill(Ink, disc(.235, -.06, .02))
})
