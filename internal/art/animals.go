package art

import "math"

// Gait is how an animal is moving at one moment.
type Gait struct {
	Time float64 // in seconds
	Pace float64 // 0 standing to 1 at full stride
}

// DrawAnimal draws an animal facing right, with its shadow on the origin, in squares.
type DrawAnimal func(Brush, Gait)

// Animals holds every animal that has no genome, under the name that the world gives it.
var Animals = map[string]DrawAnimal{
	"ground-predator": quadruped{body: lionBody, leg: lionLeg, hip: .3, front: .22, back: -.28, size: 1.15}.draw,
	"bystander":       quadruped{body: rhinoBody, leg: rhinoLeg, hip: .24, front: .2, back: -.3, size: 1.15}.draw,
	"air-predator":    drawEagle,
	"prey":            drawMouse,
}

type quadruped struct {
	body, leg        *Sprite
	hip, front, back float64 // the legs' height and places along the body
	size             float64
}

func (q quadruped) draw(b Brush, g Gait) {
	b = b.Scale(q.size)
	Shadow(b, .58)
	swing := .55 * g.Pace * math.Sin(g.Time*10)
	b = b.Move(0, -.025*math.Abs(swing))
	far := b.Tint(White.shaded())
	far.Move(q.front+.08, -q.hip-.02).Turn(-swing).Stamp(q.leg)
	far.Move(q.back+.09, -q.hip-.02).Turn(swing).Stamp(q.leg)
	b.Move(q.front, -q.hip).Turn(swing).Stamp(q.leg)
	b.Move(q.back, -q.hip).Turn(-swing).Stamp(q.leg)
	b.Move(0, .005*math.Sin(g.Time*2)).Stamp(q.body)
}

var (
	tawny = Hex(0xe0a04e)
	mane  = Hex(0x8c3f24)
	slate = Hex(0x9c9aa8)
)

var lionLeg = scenerySprite(func(p *pen) {
	p.solid(tawny, .02, limb(.075, .052, .045, 0, -.03, -.01, .13, 0, .25), oval(.025, .27, .07, .04))
})

var lionBody = scenerySprite(func(p *pen) {
	p.solid(tawny, .01, limb(.024, .018, .016, -.36, -.45, -.5, -.42, -.6, -.5, -.61, -.62))
	p.solid(mane, .015, limb(.025, .045, .002, -.61, -.6, -.61, -.67, -.57, -.74))
	p.solid(tawny, .05, blob(-.4, -.38, -.32, -.53, -.05, -.52, .22, -.58, .36, -.42, .26, -.24, 0, -.26, -.3, -.24))
	p.solid(mane, .05, radial(.3, -.55, .25, .28, func(a float64) float64 { return 1.08 - .16*math.Abs(math.Sin(6.5*a)) }))
	p.solid(tawny, .01, disc(.25, -.71, .045), disc(.46, -.71, .04))
	p.solid(tawny, .025, blob(.21, -.6, .28, -.7, .44, -.7, .52, -.58, .5, -.44, .39, -.38, .26, -.45))
	p.fill(Hex(0x5e2426), oval(.41, -.43, .06, .04))
	p.fill(White, polygon(.36, -.45, .375, -.395, .39, -.45), polygon(.43, -.45, .445, -.395, .46, -.45))
	p.fill(Cream, oval(.37, -.48, .058, .04), oval(.45, -.48, .052, .04))
	p.fill(Ink, polygon(.375, -.53, .45, -.53, .413, -.485))
	p.fill(Hex(0xfff08a), polygon(.285, -.615, .365, -.58, .345, -.555, .3, -.565), polygon(.505, -.615, .435, -.58, .45, -.555, .495, -.565))
	p.fill(Ink, disc(.334, -.578, .015), disc(.468, -.578, .014))
	p.line(Ink, .018, polygon(.28, -.622, .37, -.585), polygon(.508, -.622, .432, -.585))
})

var rhinoLeg = scenerySprite(func(p *pen) {
	p.solid(slate, .02, blob(-.075, -.04, .075, -.04, .068, .14, .075, .24, .075, .24, -.07, .24, -.07, .24, -.068, .14))
	p.fill(bone, oval(.045, .225, .02, .015), oval(-.002, .225, .02, .015))
})

var rhinoBody = scenerySprite(func(p *pen) {
	p.solid(slate, .01, limb(.018, .012, .02, -.42, -.48, -.5, -.42, -.52, -.3))
	p.solid(slate, .07, blob(-.46, -.38, -.36, -.62, -.08, -.64, .16, -.7, .36, -.52, .3, -.22, 0, -.16, -.34, -.18))
	p.line(slate.shaded(), .016, curve(-.2, -.6, -.16, -.42, -.2, -.26), curve(.1, -.64, .06, -.45, .1, -.26))
	p.solid(bone, .015, limb(.055, .035, .003, .61, -.38, .67, -.5, .66, -.65), limb(.035, .022, .003, .51, -.45, .535, -.51, .53, -.57))
	p.solid(slate, .04, blob(.23, -.45, .32, -.58, .46, -.49, .64, -.39, .67, -.26, .55, -.2, .33, -.26), limb(.02, .04, .008, .31, -.54, .28, -.63, .27, -.71))
	p.fill(Ink, disc(.44, -.39, .019), oval(.62, -.31, .01, .015))
	p.line(slate.outline(), .012, curve(.52, -.27, .56, -.25, .62, -.25))
})

var plumage = Hex(0x6b4132)

var eagleWing = scenerySprite(func(p *pen) {
	feathers := []shape{blob(-.12, 0, -.16, -.2, -.06, -.42, .08, -.4, .16, -.2, .12, 0)}
	for i := range 5 {
		k := float64(i)
		feathers = append(feathers, limb(.04, .04, .008, .06-.035*k, -.3+.02*k, .07-.06*k, -.5+.035*k, .03-.08*k, -.68+.065*k))
	}
	p.solid(plumage, .03, feathers...)
	p.fill(plumage.Mix(tawny, .45), blob(-.02, -.02, -.04, -.2, .03, -.37, .12, -.2, .1, -.02))
})

var eagleBody = scenerySprite(func(p *pen) {
	p.solid(bone, .02, blob(-.15, -.04, -.42, -.11, -.42, -.11, -.45, 0, -.42, .11, -.42, .11, -.15, .04))
	p.solid(plumage, .03, oval(0, 0, .25, .1))
	p.solid(Gold, .01, blob(.32, -.06, .41, -.04, .43, .04, .43, .04, .38, .012, .32, .02))
	p.solid(White, .02, blob(.14, -.07, .26, -.1, .35, -.06, .33, .04, .22, .08, .13, .07, .17, 0))
	p.fill(Ink, disc(.29, -.035, .015))
	p.line(Ink, .014, polygon(.26, -.065, .325, -.042))
})

// flyingHeight is how far above its shadow a bird flies, in squares.
const flyingHeight = 1.3

func drawEagle(b Brush, g Gait) {
	Shadow(b, .42)
	beat := math.Sin(g.Time * 5)
	flyEagle(b.Move(0, -flyingHeight-.04*beat), beat)
}

func flyEagle(b Brush, beat float64) {
	b.Stretch(1, .8+.2*beat).Stamp(eagleWing)
	b.Stretch(1, -.62+.2*beat).Stamp(eagleWing)
	b.Stamp(eagleBody)
}

var mouse = scenerySprite(func(p *pen) {
	fur := Hex(0xb89a86)
	p.line(Hex(0xb86f68), .016, curve(-.1, -.04, -.19, -.03, -.24, -.09, -.22, -.16))
	p.solid(fur, .025, blob(-.12, -.04, -.07, -.15, .04, -.15, .17, -.06, .17, -.06, .06, -.005, -.07, 0))
	p.solid(fur, .008, disc(.035, -.165, .044))
	p.fill(earPink, disc(.037, -.163, .026), disc(.172, -.06, .014))
	p.fill(Ink, disc(.095, -.09, .013))
})

func drawMouse(b Brush, g Gait) {
	Shadow(b, .17)
	b.Move(0, -.07*g.Pace*math.Abs(math.Sin(g.Time*11))).Stamp(mouse)
}
