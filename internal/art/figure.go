package art

import (
	"savannah/genome"
	"savannah/world"
)

// Figure is one creature as it looks at one time of its life.
type Figure struct {
	Looks  genome.Looks
	Sex    genome.Sex
	Growth float64 // 0 newly hatched to 1 full grown
	Age    float64 // 0 until its prime has passed, 1 at its greyest
}

// Height is roughly how tall the figure stands, ears apart; an adult is about 1.
func (f Figure) Height() float64 { return (.62 + .38*f.Growth) * f.bulk() }

// Coat is the colour of the fur. Neutral pigments give ginger; the further
// they are from grey, the more their own hue shows.
func (f Figure) Coat() Colour {
	pigment := f.Looks.Colour
	r, g, b := float32(pigment[0]), float32(pigment[1]), float32(pigment[2])
	low, high := min(r, g, b), max(r, g, b)
	pastel := func(v float32) float32 { return .56 + .4*(v-low)/max(high-low, 1) }
	hue := Colour{pastel(r), pastel(g) * .88, pastel(b) * .98, 1}
	coat := Hex(0xf59a4e).Mix(hue, .92*Ramp(8, 110, float64(high-low)))
	brightness := float64(r+g+b) / 3
	coat = coat.Mix(Cream, .7*Ramp(128, 240, brightness)).Mix(coat.outline(), .6*Ramp(128, 16, brightness))
	return coat.Mix(Hex(0xcfcac6), .65*f.Age)
}

// Draw stamps the figure with its feet on the origin, facing right.
func (f Figure) Draw(b Brush, pose Pose, face Face, blinking bool) {
	var (
		looks  = f.Looks
		fur    = f.Coat()
		far    = fur.shaded()
		pale   = fur.Mix(Cream, .82)
		coat   = looks.Body % coatCount
		taste  = f.tastes()
		girth  = (.9 + .035*float64(looks.Body%10)) * taste.girth()
		stride = (.85 + .06*float64(looks.Legs%10)) * (.75 + .25*f.Growth) * (1 + .38*f.part(genome.Legs))
		reach  = .88 + .04*float64(looks.Arms%10)
		sit    = min(pose.sit, 1)
	)
	hips := b.Scale((.52+.48*f.Growth)*f.bulk()).Move(0, -pose.lift).Stretch(1+pose.squash/2, 1-pose.squash).Move(0, -.16*stride*(1-sit)-.05*sit)
	chest := hips.Turn(pose.lean + .16*f.Age)

	chest.Move(-.13*girth, -.04).Turn(pose.tail - .3*f.Age).Scale(.9 + .25*float64(looks.Tail/5%2)).Tint(fur).Stamp(tails[looks.Tail%5])
	chest.Move(.125*girth, -.225).Turn(-pose.farArm).Stretch(1, reach).Tint(far).Stamp(arm)
	hips.Move(.075*girth, -.005).Turn(-pose.farLeg-1.35*sit).Stretch(1, stride).Tint(far).Stamp(leg)
	nearLeg := hips.Move(-.07*girth, 0).Turn(-pose.nearLeg-1.3*sit).Stretch(1, stride).Tint(fur)
	if sit < .7 {
		nearLeg.Stamp(leg)
	}
	f.drawPlates(chest.Stretch(girth, 1))
	chest.Stretch(girth, 1).Tint(fur).Stamp(torsos[coat])
	chest.Stretch(girth, 1).Tint(pale).Stamp(belly)
	if sit >= .7 {
		nearLeg.Stamp(leg)
	}

	// The young are mostly head.
	head := chest.Move(.015, -.3+pose.headDrop).Turn(pose.nod-.1*f.Age).Scale(1.28-.28*f.Growth).Move(0, -.18)
	f.drawHead(head, pose.ears, face, blinking)
	nearArm := chest.Move(-.085*girth, -.21).Turn(-pose.nearArm).Stretch(1, reach)
	if taste.meat > 0 {
		nearArm.Move(0, .16).Scale(taste.meat).Stamp(claws)
	}
	nearArm.Tint(fur).Stamp(arm)
}

// DrawHead stamps the head alone, centred on the origin and about 0.6 wide.
func (f Figure) DrawHead(b Brush, face Face) { f.drawHead(b, 0, face, false) }

func (f Figure) drawHead(b Brush, droop float64, face Face, blinking bool) {
	fur, ear := f.Coat(), ears[int(f.Looks.Head)%len(ears)]
	splay, size := ear.splay+droop+expressions[face].droop+.35*f.Age, .72+.28*f.Growth
	taste := f.tastes()
	f.drawRuff(b, taste)
	b.Move(.15, -.15).Turn(splay).Scale(size * .94).Tint(fur).Stamp(ear.sprite)
	b.Move(-.15, -.15).Stretch(-size, size).Turn(splay).Tint(fur).Stamp(ear.sprite)
	if f.Looks.Head%10 >= 5 {
		b.Move(.01, -.23).Scale(size).Tint(fur).Stamp(forelock)
	}
	if f.Sex == genome.Male && f.Growth > .6 {
		b.Move(.015, -.225).Scale(f.Growth).Stamp(horns)
	}
	b.Tint(fur).Stamp(heads[f.Looks.Body%coatCount])
	b.Tint(fur.Mix(Cream, .82)).Stamp(muzzle)
	if blinking {
		face += faceCount
	}
	// The face swells about the mouth, which makes the eyes larger.
	eyes := 1 + .24*f.part(genome.Eyes)
	front := b.Move(.044, .11).Stretch((1+eyes)/2, eyes).Move(-.044, -.11)
	front.Stamp(faces[face])
	if f.Sex == genome.Female {
		front.Stamp(lashes)
	}
	f.drawJaws(front, taste)
	if f.Age > .3 {
		b = b.Fade(Ramp(.3, .5, f.Age))
		b.Stamp(whiteBrows)
		if f.Sex == genome.Male {
			b.Stamp(beard)
		}
	}
}

// AdultHeight is the height of an adult in squares of the world.
const AdultHeight = .86

// pigments give a coat of each colour.
var pigments = map[world.Colour][3]uint8{
	world.Red: {190, 70, 75}, world.Orange: {122, 122, 122}, world.Yellow: {170, 185, 50},
	world.Green: {70, 190, 80}, world.Blue: {60, 130, 200}, world.Purple: {160, 60, 190},
}

// InventedFigure invents a grown figure for a mind that has no genes to draw from,
// with a coat of the colour that others sense it as.
func InventedFigure(seed int, colour world.Colour) Figure {
	roll := func(trait int, sides float64) uint8 { return uint8(Hash(seed, trait, 0) * sides) }
	looks := genome.Looks{Head: roll(0, 10), Body: roll(1, 10), Legs: roll(2, 10), Arms: roll(3, 10), Tail: roll(4, 10)}
	for i, amount := range pigments[colour] {
		looks.Colour[i] = amount + roll(5+i, 12)
	}
	return Figure{Looks: looks, Sex: genome.Male, Growth: 1}
}
