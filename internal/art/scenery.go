package art

import (
	"math"

	"savannah/world"
)

// Instance is one piece of scenery at one moment.
type Instance struct {
	Variant int          // any number that is not negative, fixed for the instance
	Amount  float64      // how full or ripe, from 0 to 1
	Time    float64      // in seconds, for the wind and ripples
	Colour  world.Colour // of fruit, cereal or a toy; without one it has its usual
}

// FloorLayers is the most layers that any scenery lays on the ground.
const FloorLayers = 5

// Scenery is how one kind of feature is drawn, in squares about its own centre.
type Scenery struct {
	// Floor is drawn one layer at a time across the whole scene, so that neighbours run together.
	Floor []func(Brush, Instance)
	// Upright, if not nil, is drawn in order of depth among the creatures.
	Upright func(Brush, Instance)
	// Offset moves it within its square, to leave room for a visitor and for other features.
	OffsetX, OffsetY float64
	// Canopy marks scenery that is tall enough to hide a creature behind it.
	Canopy bool
	// Lamp marks scenery that lights the ground before it at night.
	Lamp bool
	// Lushness turns the ground nearby green or, if negative, bare.
	Lushness float64
	// MapColour is its colour on a map.
	MapColour Colour
}

// Sceneries holds every kind of scenery, under the name that the world gives it.
var Sceneries = map[string]*Scenery{
	"water": {MapColour: Hex(0x45aecb), Lushness: 1, Upright: drawReeds, Floor: []func(Brush, Instance){
		func(b Brush, s Instance) { b.Scale(1.24).Tint(Hex(0xead49a)).Stamp(pick(ponds, s)) },
		func(b Brush, s Instance) { b.Scale(1.08).Tint(Hex(0xb08d5c)).Stamp(pick(ponds, s)) },
		func(b Brush, s Instance) {
			b.Scale(s.waterLine() * (1.03 + .015*s.wind())).Tint(Hex(0xdff6ea)).Stamp(pick(ponds, s))
		},
		func(b Brush, s Instance) { b.Scale(.98 * s.waterLine()).Tint(Hex(0x62c6cf)).Stamp(pick(ponds, s)) },
		drawDeepWater,
	}},
	"fruit": {MapColour: Hex(0xe0503a), Lushness: .16, OffsetX: .18, OffsetY: -.04, Floor: castShadow(.4), Upright: drawFruitBush},
	"cereal": {MapColour: Hex(0xffe38a), Lushness: -.1, OffsetX: -.16, OffsetY: -.06, Upright: func(b Brush, s Instance) {
		s.flip(b.Lean(.07 * s.wind())).Stamp(cereals[int(math.Ceil(min(s.Amount, 1)*3-.15))].of(s))
	}},
	"cover": {MapColour: Hex(0x47793f), Lushness: .24, OffsetY: .04, Floor: castShadow(.46), Upright: func(b Brush, s Instance) {
		s.flip(b.Lean(.05 * s.wind())).Scale(.74 + .2*s.Amount + .02*float64(s.Variant%11)).Stamp(pick(coverSprites, s))
	}},
	"shade": {MapColour: Hex(0x76953a), Lushness: .05, OffsetX: -.2, OffsetY: -.2, Canopy: true,
		Floor:   []func(Brush, Instance){func(b Brush, _ Instance) { Shadow(b.Move(.2, .12).Stretch(1, 1.2), .95) }},
		Upright: func(b Brush, s Instance) { s.flip(b.Lean(.012 * s.wind())).Scale(1.15).Stamp(pick(acacias, s)) }},
	"hazard": {MapColour: Hex(0x3c2844), Lushness: -.6, Floor: []func(Brush, Instance){drawTarPit}},
	"den": {MapColour: Hex(0xa85a32), Lushness: -.7, Lamp: true, OffsetY: -.2, Floor: castShadow(.72),
		Upright: func(b Brush, _ Instance) { b.Scale(1.15).Stamp(den) }},
	"landmark": {MapColour: Hex(0xe6dcd2), Lushness: -.3, OffsetY: -.05, Canopy: true, Floor: castShadow(.52),
		Upright: func(b Brush, s Instance) { b.Stamp(pick(landmarks, s)) }},
	"edge": {Floor: castShadow(.6), Upright: func(b Brush, s Instance) { s.flip(b).Scale(.9 + .5*s.Amount).Stamp(pick(edgeRocks, s)) }},
}

func pick(sprites []*Sprite, s Instance) *Sprite { return sprites[s.Variant%len(sprites)] }

func castShadow(radius float64) []func(Brush, Instance) {
	return []func(Brush, Instance){func(b Brush, _ Instance) { Shadow(b.Move(.06, .03), radius) }}
}

func (s Instance) wind() float64 { return math.Sin(s.Time*1.4 + float64(s.Variant%97)) }

func (s Instance) flip(b Brush) Brush { return b.Stretch(float64(s.Variant/7%2*2-1), 1) }

// waterLine is a pond's width as a share of its bed's.
func (s Instance) waterLine() float64 { return math.Sqrt(Ramp(0, .6, s.Amount)) }

func drawDeepWater(b Brush, s Instance) {
	b = b.Scale(s.waterLine())
	b.Tint(Hex(0x359fc4).Fade(.85)).Stamp(deepWater)
	drawGlints(b, s)
}

func drawGlints(b Brush, s Instance) {
	for i := range 2 {
		phase := s.Time*.9 + float64(s.Variant%13+3*i)
		b.Move(.3*float64(i)-.16+.04*math.Cos(phase), .2*float64(i)-.1).Fade(.4 + .35*math.Sin(phase)).Stamp(ripple)
	}
	if s.Variant%3 == 0 {
		s.flip(b).Move(.24, -.1+.008*s.wind()).Stamp(lily)
	}
}

func drawReeds(b Brush, s Instance) {
	if s.Variant%5 < 3 {
		s.flip(b).Move(-.56, .02).Lean(.08 * s.wind()).Stamp(reeds)
	}
}

func drawFruitBush(b Brush, s Instance) {
	b = s.flip(b.Lean(.02 * s.wind()))
	b.Stamp(pick(fruitBushes, s))
	for i, place := range fruitPlaces {
		if ripeness := Ramp(0, 1, 1.1*math.Sqrt(s.Amount)*float64(len(fruitPlaces))-float64(i)); ripeness > 0 {
			b.Move(place.X, place.Y).Scale(.7 + .55*ripeness).Stamp(fruit.of(s))
		}
	}
}

func drawTarPit(b Brush, s Instance) {
	b = s.flip(b)
	b.Stamp(tarPit)
	_, swell := math.Modf(s.Time*.45 + float64(s.Variant%10)/10)
	b.Move(-.04, .04).Scale(.2 + swell).Stamp(tarBubble)
}
