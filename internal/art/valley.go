package art

import (
	"maps"
	"math"
)

// Soil is how a landform looks.
type Soil struct {
	lushness float64
	cast     Colour // laid over the usual ground, as far as it is opaque
}

// Soils holds every landform but the plain, under the name that the world gives it.
var Soils = map[string]Soil{
	"oasis":     {1.2, Hex(0x7fb15a).Fade(.45)},
	"desert":    {-1.2, Hex(0xf3d9a0).Fade(.7)},
	"mountain":  {-.6, Hex(0x9c948e).Fade(.85)},
	"summit":    {-.6, Hex(0xcfcbcc).Fade(.92)},
	"river":     {},
	"waterfall": {-.6, Hex(0x9c948e).Fade(.85)},
	"lake":      {lushness: -2},
}

func init() {
	maps.Copy(Sceneries, map[string]*Scenery{
		"lake":      openWater(Hex(0x4fb6d0), drawGlints),
		"river":     openWater(Hex(0x62c6cf), func(b Brush, s Instance) { drawCurrent(b, s, .5, 2) }),
		"waterfall": openWater(Hex(0xa6e2e6), func(b Brush, s Instance) { drawCurrent(b, s, 1.7, 7) }),
		"ice": openWater(Hex(0xcfe6f2), func(b Brush, s Instance) {
			if s.Variant%2 == 0 {
				s.flip(b).Stamp(pick(iceCracks, s))
			}
		}),
		"apple-tree": {MapColour: Hex(0xe0503a), Lushness: .7, OffsetX: .2, OffsetY: -.16, Canopy: true, Floor: castShadow(.7),
			Upright: func(b Brush, s Instance) { drawFruitBush(b.Scale(1.9), s) }},
		"bare-tree": {MapColour: Hex(0xe0503a), Lushness: .7, OffsetX: .2, OffsetY: -.16, Floor: castShadow(.3),
			Upright: func(b Brush, s Instance) { s.flip(b).Stamp(bareTree) }},
		"mushroom": {MapColour: Hex(0xb5452f), OffsetX: -.16, OffsetY: -.06, Floor: castShadow(.3), Upright: func(b Brush, s Instance) {
			s.flip(b).Scale(.45 + .55*s.Amount).Stamp(mushrooms.of(s))
		}},
		"cactus": {MapColour: Hex(0x47793f), OffsetX: .2, OffsetY: -.16, Floor: castShadow(.3), Upright: func(b Brush, s Instance) {
			s.flip(b).Scale(.6 + .4*s.Amount).Stamp(pick(cactuses, s))
		}},
		"boulder": {MapColour: Hex(0x6b625e), Floor: castShadow(.56), Upright: func(b Brush, s Instance) { s.flip(b).Stamp(pick(boulders, s)) }},
	})
	Items["mushroom"] = func(b Brush, s Instance) { b.Scale(.8).Stamp(mushrooms.of(s)) }
	Items["stone"] = func(b Brush, _ Instance) { b.Stamp(handStone) }
}

// openWater is open water, wide enough to run into its neighbours without a gap.
func openWater(surface Colour, detail func(Brush, Instance)) *Scenery {
	sheet := func(scale float64, c Colour) func(Brush, Instance) {
		return func(b Brush, s Instance) { b.Scale(scale).Tint(c).Stamp(pick(ponds, s)) }
	}
	return &Scenery{MapColour: surface, Lushness: .7, Floor: []func(Brush, Instance){
		sheet(1.72, Hex(0xead49a)), sheet(1.56, Hex(0xb08d5c)), sheet(1.49, Hex(0xdff6ea)), sheet(1.42, surface), detail,
	}}
}

// drawCurrent sends streaks of foam southward, at so many squares a second.
func drawCurrent(b Brush, s Instance, speed float64, streaks int) {
	for i := range streaks {
		_, along := math.Modf(speed*s.Time + Hash(s.Variant, i, 0))
		b.Move(.7*(Hash(s.Variant, i, 1)-.5), .8*along-.4).Turn(math.Pi / 2).Scale(1 + speed).Fade(math.Sin(math.Pi * along)).Stamp(ripple)
	}
}

var iceCracks = variants(4, sceneryDensity, func(p *pen, _ int) {
	p.line(White, .016, polygon(-.3, p.between(-.2, .2), -.08, p.between(-.1, .1), .06, .04, .28, p.between(-.2, .2)), polygon(.06, .04, .02, .22))
})

var bareTree = scenerySprite(func(p *pen) {
	p.solid(bark, .025,
		limb(.1, .06, .015, 0, 0, .03, -.5, -.04, -1.25),
		limb(.05, .035, .01, .02, -.45, .32, -.75, .5, -1.12), limb(.05, .035, .01, .02, -.55, -.3, -.8, -.5, -1.08),
		limb(.025, .02, .008, .28, -.72, .22, -1, .26, -1.26), limb(.025, .02, .008, -.26, -.78, -.24, -1.02, -.3, -1.24))
})

var cactuses = variants(3, sceneryDensity, func(p *pen, _ int) {
	green, left, right := Hex(0x5fa36a), p.between(.3, .5), p.between(.35, .55)
	p.solid(green, .04, limb(.11, .115, .1, 0, -.08, 0, -.9),
		limb(.06, .065, .06, -.05, -left, -.24, -left-.04, -.27, -left-.28), limb(.06, .065, .06, .05, -right, .24, -right-.04, .27, -right-.24))
	p.line(green.shaded(), .012, curve(-.04, -.06, -.045, -.5, -.035, -.9), curve(.04, -.06, .045, -.5, .035, -.9))
	p.fill(Rose, star(0, -1.01, .06, .03, 6))
})

var boulders = variants(4, sceneryDensity, func(p *pen, _ int) {
	boulder(p, Hex(0x938a86), 0, -.2, p.between(.42, .5), p.between(.32, .42))
})

var handStone = scenerySprite(func(p *pen) { boulder(p, Hex(0x8792a0), 0, -.08, .14, .1) })
