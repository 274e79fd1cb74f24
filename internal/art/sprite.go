package art

import (
	"image"
	"math/rand/v2"
	"sync"

	"github.com/fogleman/gg"
)

// Sprite is a picture with an origin and a size in units of its own. It is
// painted when first needed, so a command that draws nothing pays nothing.
type Sprite struct {
	// Density is the number of pixels to a unit.
	Density float64
	// Image's bounds place it about the origin, in pixels.
	Image func() *image.RGBA
	// Bleed is a border of pixels that is there only for smoothing to read, so
	// that the sprite's own edge stays hard and meets its neighbour's without a seam.
	Bleed int
	// Backdrop marks a large, opaque sprite that is drawn near its own size and soon replaced.
	Backdrop bool
}

// Pixels to a unit: one square of the world for scenery, a creature's height for its parts.
const (
	sceneryDensity  = 176
	creatureDensity = 288
)

func painted(density float64, seed int, paint func(*pen)) *Sprite {
	return &Sprite{Density: density, Image: sync.OnceValue(func() *image.RGBA {
		p := pen{density: density, random: seeded(seed)}
		paint(&p)
		canvas := image.NewRGBA(image.Rectangle{Max: p.reach.Size()})
		p.context, p.random = gg.NewContextForRGBA(canvas), seeded(seed)
		p.context.Translate(float64(-p.reach.Min.X), float64(-p.reach.Min.Y))
		p.context.Scale(density, density)
		paint(&p)
		canvas.Rect = p.reach
		return canvas
	})}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func bodyPart(paint func(*pen)) *Sprite      { return painted(creatureDensity, 0, paint) }
func scenerySprite(paint func(*pen)) *Sprite { return painted(sceneryDensity, 0, paint) }

// variants paints several sprites, each with its number and its own random draws.
func variants(count int, density float64, paint func(p *pen, variant int)) []*Sprite {
	sprites := make([]*Sprite, count)
	for i := range sprites {
		sprites[i] = painted(density, i, func(p *pen) { paint(p, i) })
	}
	return sprites
}

// Frame is the part of the image that is drawn.
func (s *Sprite) Frame() image.Rectangle { return s.Image().Rect.Inset(s.Bleed) }
