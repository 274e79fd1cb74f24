package art

import "math"

// Items holds what the hand can carry, under the name that the world gives
// it. Each is drawn resting on the origin, in squares.
var Items = map[string]func(Brush, Instance){
	"fruit":  func(b Brush, s Instance) { b.Move(0, -.11).Scale(1.8).Stamp(fruit.of(s)) },
	"cereal": func(b Brush, s Instance) { b.Move(0, -.17).Scale(1.25).Stamp(cerealEar.of(s)) },
	"toy": func(b Brush, s Instance) {
		b.Move(0, -.16-.3*s.Amount*math.Abs(math.Sin(s.Time*6))).Turn(s.Amount*s.Time*4 + float64(s.Variant%7)).Stamp(ball.of(s))
	},
}

var eggShape = blob(0, -.36, .1, -.28, .14, -.12, .09, -.015, 0, .01, -.09, -.015, -.14, -.12, -.1, -.28)

var (
	eggShell  = bodyPart(func(p *pen) { p.solid(Hex(0xfffaee), .035, eggShape) })
	eggFlecks = bodyPart(func(p *pen) {
		p.fill(White, disc(-.05, -.25, .03), disc(.06, -.19, .038), disc(-.07, -.11, .036), disc(.03, -.06, .026), disc(.03, -.3, .016))
	})
	eggCrack = bodyPart(func(p *pen) {
		p.line(Ink, .012, polygon(-.12, -.2, -.06, -.16, -.02, -.22, .03, -.15, .08, -.21, .125, -.18))
	})
	nest = scenerySprite(func(p *pen) {
		p.solid(Hex(0xb98a48), .02, oval(0, -.01, .21, .085))
		for range 16 {
			a := p.between(0, 7)
			p.line(Hex(0xe8c878), .012, polygon(.19*math.Cos(a), .075*math.Sin(a)-.01, .21*math.Cos(a+.6), .07*math.Sin(a+.6)-.02))
		}
	})
)

// Nest stamps the ring of grass that an egg lies in.
func Nest(b Brush) { b.Stamp(nest) }

// Egg stamps an egg flecked with a coat's colour. It rocks and cracks as the
// instance's amount nears 1 and it is about to hatch.
func Egg(b Brush, coat Colour, s Instance) {
	b = b.Turn(.16 * Ramp(.6, 1, s.Amount) * math.Sin(s.Time*11) * max(0, s.wind()))
	b.Stamp(eggShell)
	b.Tint(coat).Stamp(eggFlecks)
	if s.Amount > .85 {
		b.Stamp(eggCrack)
	}
}

var machine = scenerySprite(func(p *pen) {
	wood, teal := Hex(0xb9773f), Hex(0x3aa6a0)
	p.solid(wood, .02, limb(.035, .03, .03, -.2, 0, -.14, -.35), limb(.035, .03, .03, .2, 0, .14, -.35))
	p.line(Ink, .018, curve(0, -.85, .02, -.95, -.02, -1.03))
	p.solid(Ember, .012, disc(-.02, -1.05, .04))
	p.solid(Gold, .02, polygon(.3, -.62, .5, -.76, .5, -.42, .3, -.54))
	p.solid(teal, .04, blob(-.33, -.8, -.26, -.87, .26, -.87, .33, -.8, .33, -.33, .26, -.26, -.26, -.26, -.33, -.33))
	p.solid(Cream, .0, blob(-.25, -.76, -.21, -.8, .21, -.8, .25, -.76, .25, -.46, .21, -.42, -.21, -.42, -.25, -.46))
	for i, c := range []Colour{Ember, Gold, Cream} {
		p.solid(c, .006, disc(-.12+.12*float64(i), -.325, .024))
	}
})

// Machine stamps the teaching machine, with the picture of a named thing on its screen.
func Machine(b Brush, shown string) {
	Shadow(b, .4)
	b.Stamp(machine)
	if !Thumbnail(b.Move(0, -.61).Scale(.32), shown) {
		b.Move(0, -.61).Scale(.3).Tint(Ink).Stamp(Icons.Speech)
	}
}
