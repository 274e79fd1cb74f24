package art

import (
	"image"

	"savannah/genome"
)

// FigureAt returns a creature as it typically looks at a stage of life.
func FigureAt(looks genome.Looks, sex genome.Sex, stage genome.Stage) Figure {
	return Figure{
		Looks: looks, Sex: sex,
		Growth: min(1, float64(stage)/float64(genome.Youth)),
		Age:    min(1, max(0, float64(stage)-float64(genome.Adult))/2),
	}
}

// Portrait paints a creature before a savannah evening, size pixels square.
// It is sharp up to about 400 pixels.
func Portrait(looks genome.Looks, sex genome.Sex, stage genome.Stage, size int) image.Image {
	var picture Picture
	b := picture.Brush().Scale(float64(size))
	b.Stamp(portraitBackground)
	figure := FigureAt(looks, sex, stage)
	feet := b.Move(.52, .91).Scale((.64 + .2*(1-figure.Growth)) / max(1, figure.bulk()*(.94+.08*figure.part(genome.Legs)))) // a giant must fit
	Shadow(feet, .34*figure.Height())
	figure.Draw(feet, Standing.Pose(0), Happy, false)
	return picture.Render(size, size)
}

// EggPortrait returns the painter of the picture that an egg file shows.
func EggPortrait(g *genome.Genome, sex genome.Sex, stage genome.Stage) func() image.Image {
	return func() image.Image { return Portrait(g.Looks(sex), sex, stage, 384) }
}

var portraitBackground = painted(400, 0, func(p *pen) {
	frame := polygon(-.1, -.1, 1.1, -.1, 1.1, 1.1, -.1, 1.1) // oversized, so that shrinking leaves no soft rim
	p.fill(Hex(0xf7b878), frame)
	p.within(func() {
		p.haze(Hex(0xffe9b0), .5, .62, .95, .7, .1)
		p.fill(Hex(0xfff6d6), disc(.5, .48, .33))
		p.fill(Hex(0xe5a26c), blob(-.2, .8, 0, .66, .2, .63, .45, .7, .75, .66, 1, .61, 1.2, .8))
		p.fill(Hex(0xb9784f), limb(.008, .006, .004, .86, .72, .865, .62, .84, .55), limb(.005, .004, .003, .865, .63, .9, .55),
			oval(.86, .545, .1, .018), oval(.87, .525, .06, .016))
		p.fill(Hex(0xe3c068), blob(-.3, 1.2, -.1, .76, .3, .72, .7, .735, 1.1, .72, 1.3, 1.2))
		p.fill(Hex(0xc9b455), blob(-.3, 1.2, -.1, .87, .3, .83, .7, .85, 1.1, .82, 1.3, 1.2))
		for _, x := range []float64{.08, .2, .82, .93} {
			p.fill(Hex(0x97973f), tuft(p, x, p.between(.9, .98), .09)...)
		}
	}, frame)
})

// tuft is a few blades of grass springing from one point.
func tuft(p *pen, x, y, height float64) (blades []shape) {
	for _, lean := range []float64{-.55, -.15, .2, .6} {
		h := height * p.between(.7, 1.1) * (1 - lean*lean/2)
		blades = append(blades, limb(height*.075, height*.06, 0, x+lean*height*.25, y, x+lean*height*.45, y-h*.55, x+lean*height, y-h))
	}
	return blades
}

var shadow = painted(64, 0, func(p *pen) { p.haze(Hex(0x3c2430).Fade(.34), 0, 0, 1, 1, .6) })

// Shadow stamps the shadow on the ground of something with that radius.
func Shadow(b Brush, radius float64) { b.Stretch(radius, radius*.36).Stamp(shadow) }
