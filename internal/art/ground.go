package art

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// Foreshortening is how much shorter a square looks from front to back than across.
const Foreshortening = .78

// Ground is the land under everything: earth, dry grass and green, in drifts
// that follow the scenery and never the grid.
type Ground struct {
	side     int
	lushness []float64
	marks    []minimapDot
	casts    []Colour // of each square, where the land has soils
}

// minimapDot is a dot on the minimap.
type minimapDot struct {
	x, y   float64
	colour Colour
}

// NewGround returns dry land so many squares a side.
func NewGround(side int) *Ground {
	return &Ground{side: side, lushness: make([]float64, side*side)}
}

// AddScenery lets some scenery green or wear the land round its square. It must not be called once tiles are being painted.
func (g *Ground) AddScenery(column, row int, s *Scenery) {
	if s.MapColour != (Colour{}) {
		// Only what shapes the land stands out, or the minimap would be confetti.
		g.marks = append(g.marks, minimapDot{float64(column) + .5, float64(row) + .5, s.MapColour.Fade(max(Ramp(.5, .7, math.Abs(s.Lushness)), .3))})
	}
	spread := .7 + .9*max(s.Lushness, 0)
	for y := max(row-3, 0); y < min(row+4, g.side); y++ {
		for x := max(column-3, 0); x < min(column+4, g.side); x++ {
			distance := math.Hypot(float64(x-column), float64(y-row)) / spread
			g.lushness[y*g.side+x] += s.Lushness * math.Exp(-distance*distance)
		}
	}
}

// SetSoil gives a square a soil. Like AddScenery, it must not be called once tiles are being painted.
func (g *Ground) SetSoil(column, row int, s Soil) {
	if g.casts == nil {
		g.casts = make([]Colour, len(g.lushness))
	}
	g.lushness[row*g.side+column] += s.lushness
	g.casts[row*g.side+column] = s.cast
}

// around finds the four squares about a point, and how far across and down among them it lies.
func (g *Ground) around(x, y float64) (squares [4]int, across, down float64) {
	// Bending the lookup keeps the drifts from lining up with the squares.
	u, v := x-.5+.45*noise(x*.9, y*.9, 1), y-.5+.45*noise(x*.9, y*.9, 2)
	left, top := math.Floor(u), math.Floor(v)
	for i := range squares {
		squares[i] = min(max(int(top)+i/2, 0), g.side-1)*g.side + min(max(int(left)+i%2, 0), g.side-1)
	}
	return squares, u - left, v - top
}

// withSoil lays the soil at a point over the colour of its growth.
func (g *Ground) withSoil(c Colour, x, y float64) Colour {
	if g.casts == nil {
		return c
	}
	at, across, down := g.around(x, y)
	across, down = Ramp(.3, .7, across), Ramp(.3, .7, down)
	cast := g.casts[at[0]].Mix(g.casts[at[1]], across).Mix(g.casts[at[2]].Mix(g.casts[at[3]], across), down)
	through := 1 - cast.A
	return Colour{cast.R + through*c.R, cast.G + through*c.G, cast.B + through*c.B, 1}
}

// growth runs from bare earth below -0.5 to deep green above 0.6, at a point in squares.
func (g *Ground) growth(x, y float64) float64 {
	at, across, down := g.around(x, y)
	near := (g.lushness[at[0]]*(1-across)+g.lushness[at[1]]*across)*(1-down) + (g.lushness[at[2]]*(1-across)+g.lushness[at[3]]*across)*down
	return .85*math.Tanh(near) - .24 + .34*noise((x+y*.5)*.17, (y-x*.5)*.17, 3) + .16*noise((x-y*.6)*.55, (y+x*.6)*.55, 4) + .05*noise(x*2.1, y*2.1, 5)
}

// distanceOutside is how far a point lies outside the world, in squares.
func (g *Ground) distanceOutside(x, y float64) float64 {
	return max(-x, -y, x-float64(g.side), y-float64(g.side))
}

var (
	earth  = Hex(0xdca868)
	drifts = []struct {
		from   float64
		colour Colour
	}{{-.5, Hex(0xe6bf74)}, {-.24, Hex(0xddc26c)}, {.04, Hex(0xc8be62)}, {.3, Hex(0xadb65a)}, {.58, Hex(0x92ab54)}}
	// wilderness is the colour that the land fades to outside the world.
	wilderness = Hex(0x8a5640)
)

func groundColour(growth, softness float64) Colour {
	c := earth
	for _, drift := range drifts {
		if growth > drift.from-softness {
			c = c.Mix(drift.colour, Ramp(drift.from-softness, drift.from+softness, growth))
		}
	}
	return c
}

// TileSize is the side of a tile of ground, in pixels.
const TileSize = 256

// Tile paints one tile of the ground at a density in pixels to a square. Its
// units are squares across, and foreshortened squares down, from the world's corner.
func (g *Ground) Tile(column, row int, density float64) *Sprite {
	bounds := image.Rect(0, 0, TileSize, TileSize).Add(image.Pt(column, row).Mul(TileSize)).Inset(-1)
	canvas := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	for py := range bounds.Dy() {
		for px := range bounds.Dx() {
			x, y := (float64(bounds.Min.X+px)+.5)/density, (float64(bounds.Min.Y+py)+.5)/density/Foreshortening
			// Tall, narrow noise frays each drift's edge into blades.
			fray := noise(x*17, y*5, 6) * Ramp(16, 48, density)
			c := g.withSoil(groundColour(g.growth(x, y)+.028*fray, .014+.25/density), x, y)
			if out := g.distanceOutside(x, y); out > -1 {
				out += .25*noise(x*1.3, y*1.3, 7) + .03*fray
				c = c.Mix(Hex(0xc48a58), Ramp(.1, .16, out)).Mix(wilderness, Ramp(.2, 3.5, out))
			}
			canvas.SetRGBA(px, py, c.Bytes())
		}
	}
	if density >= 24 {
		g.scatterDetails(canvas, bounds, density)
	}
	canvas.Rect = bounds
	return &Sprite{Density: density, Bleed: 1, Backdrop: true, Image: func() *image.RGBA { return canvas }}
}

// scatterDetails scatters tufts, flowers and pebbles, the same ones whichever tile they fall on.
func (g *Ground) scatterDetails(canvas *image.RGBA, bounds image.Rectangle, density float64) {
	p := &pen{context: gg.NewContextForRGBA(canvas), density: density}
	p.context.Translate(float64(-bounds.Min.X), float64(-bounds.Min.Y))
	p.context.Scale(density, density)
	square := func(pixel int, scale float64) int { return int(math.Floor(float64(pixel) / density / scale)) }
	for row := max(square(bounds.Min.Y, Foreshortening)-1, 0); row <= min(square(bounds.Max.Y, Foreshortening)+1, g.side-1); row++ {
		for column := max(square(bounds.Min.X, 1)-1, 0); column <= min(square(bounds.Max.X, 1)+1, g.side-1); column++ {
			p.random = seeded(row*g.side + column)
			for range 4 {
				x, y := float64(column)+p.between(0, 1), float64(row)+p.between(0, 1)
				growth := g.growth(x, y)
				sprinkle(p, x, y*Foreshortening, growth, g.withSoil(groundColour(growth, .1), x, y))
			}
		}
	}
}

func sprinkle(p *pen, x, y, growth float64, soil Colour) {
	dark := soil.Multiply(Colour{.8, .82, .72, 1})
	switch luck := p.between(0, 1); {
	case growth < -.4 && luck < .4:
		r := p.between(.02, .045)
		p.fill(soil.shaded(), oval(x+r*.2, y+r*.35, r*1.1, r*.7))
		p.fill(soil.Mix(Cream, .45), oval(x, y, r, r*.65))
	case growth < -.4:
	case growth > .25 && luck < .12:
		petal := []Colour{Cream, Hex(0xffd3dc), Hex(0xffe27a)}[p.random.IntN(3)]
		for range 3 {
			fx, fy := x+p.between(-.1, .1), y+p.between(-.06, .06)
			p.fill(petal, star(fx, fy, .03, .018, 5))
			p.fill(Hex(0xe89a3a), disc(fx, fy, .009))
		}
	case luck < .5:
		p.fill(dark, tuft(p, x, y, p.between(.08, .17))...)
	case luck < .72:
		p.fill(soil.Mix(Hex(0xfff0b0), .45), tuft(p, x, y, p.between(.07, .14))...)
	}
}

// Minimap paints the whole land from above, in squares, with a dot for each piece of scenery that has settled.
func (g *Ground) Minimap() *Sprite {
	const pixels = 280
	density := pixels / float64(g.side)
	canvas := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	for y := range canvas.Rect.Dy() {
		for x := range canvas.Rect.Dx() {
			u, v := float64(x)/density, float64(y)/density
			canvas.SetRGBA(x, y, g.withSoil(groundColour(g.growth(u, v), .1), u, v).Bytes())
		}
	}
	p := &pen{context: gg.NewContextForRGBA(canvas), density: density}
	p.context.Scale(density, density)
	for _, m := range g.marks {
		p.fill(m.colour, disc(m.x, m.y, .55))
	}
	return &Sprite{Density: density, Image: func() *image.RGBA { return canvas }}
}
