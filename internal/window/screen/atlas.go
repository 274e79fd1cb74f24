//go:build window

package screen

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"savannah/internal/art"
)

// atlasSide holds every sprite at one zoom with room to spare.
const atlasSide = 4096

// atlas packs sprites onto shelves in one texture. Each is held shrunk to
// about the size that it is drawn at, which is as smooth as mipmapping and
// far cheaper for a software renderer.
type atlas struct {
	texture texture
	slots   map[shrunkSprite]slot
	shelves []image.Rectangle // the room left on each
	onFull  func()
}

// shrunkSprite is a sprite halved some number of times.
type shrunkSprite struct {
	sprite   *art.Sprite
	halvings int
}

func newAtlas(onFull func()) *atlas {
	return &atlas{texture: newTexture(atlasSide), slots: map[shrunkSprite]slot{}, onFull: onFull}
}

func (a *atlas) slot(stamp *art.Stamp) slot {
	key := shrunkSprite{sprite: stamp.Sprite}
	if stamp.Sprite.Bleed == 0 {
		m := stamp.Place
		for area := math.Abs(m.XX*m.YY - m.XY*m.YX); area < .27 && key.halvings < 6; area *= 4 {
			key.halvings++
		}
	}
	found, held := a.slots[key]
	if !held {
		found = a.load(key)
		a.slots[key] = found
	}
	return found
}

func (a *atlas) load(key shrunkSprite) slot {
	pixels := key.sprite.Image()
	for range key.halvings {
		pixels = halved(pixels)
	}
	frame := pixels.Rect.Inset(key.sprite.Bleed)
	pixels = padded(pixels, pixels.Rect.Inset(-1)) // or smoothing would read the neighbours
	corner := a.reserve(pixels.Rect.Size())
	a.texture.upload(corner, pixels)
	return slot{
		texture: a.texture,
		texels:  frame.Add(corner.Sub(pixels.Rect.Min)),
		frame:   image.Rectangle{Min: frame.Min.Mul(1 << key.halvings), Max: frame.Max.Mul(1 << key.halvings)},
	}
}

func (a *atlas) reserve(size image.Point) image.Point {
	top := 0
	for i, shelf := range a.shelves {
		if size.X <= shelf.Dx() && size.Y <= shelf.Dy() && 2*size.Y > shelf.Dy() {
			a.shelves[i].Min.X += size.X
			return shelf.Min
		}
		top = shelf.Max.Y
	}
	if top+size.Y > atlasSide {
		a.onFull()
		clear(a.slots)
		a.shelves, top = nil, 0
	}
	a.shelves = append(a.shelves, image.Rect(size.X, top, atlasSide, top+size.Y))
	return image.Pt(0, top)
}

func padded(pixels *image.RGBA, bounds image.Rectangle) *image.RGBA {
	larger := image.NewRGBA(bounds)
	draw.Draw(larger, pixels.Rect, pixels, pixels.Rect.Min, draw.Src)
	return larger
}

func halved(pixels *image.RGBA) *image.RGBA {
	r := pixels.Rect
	half := image.NewRGBA(image.Rect(r.Min.X>>1, r.Min.Y>>1, (r.Max.X+1)>>1, (r.Max.Y+1)>>1))
	even := padded(pixels, image.Rectangle{Min: half.Rect.Min.Mul(2), Max: half.Rect.Max.Mul(2)})
	draw.ApproxBiLinear.Scale(half, half.Rect, even, even.Rect, draw.Src, nil)
	return half
}
