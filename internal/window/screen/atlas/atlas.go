// Package atlas packs sprites into one texture, for the desktop window and the page alike.
package atlas

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"savannah/internal/art"
)

// Side holds every sprite at one zoom with room to spare.
const Side = 4096

const mostHalvings = 6

// sizes holds a sprite's slot for each number of halvings, or nil.
type sizes [mostHalvings + 1]*Slot

// Atlas packs sprites onto shelves. Each is held shrunk to about the size that
// it is drawn at, which is as smooth as mipmapping and far cheaper for a software renderer.
type Atlas struct {
	slots   map[*art.Sprite]*sizes // a pointer alone is the quickest key
	count   int
	shelves []image.Rectangle // the room left on each
	upload  func(Slot, image.Point, *image.RGBA)
	onFull  func()
}

// Slot is where a sprite's frame lies in a texture.
type Slot struct {
	Number        int // counts from 0 since the atlas was last emptied
	Texels, Frame image.Rectangle
}

// shrunkSprite is a sprite halved some number of times.
type shrunkSprite struct {
	sprite   *art.Sprite
	halvings int
}

// New makes an atlas. It calls upload with the pixels of each new slot and the place for their top left corner, and onFull before it empties itself.
func New(upload func(Slot, image.Point, *image.RGBA), onFull func()) *Atlas {
	return &Atlas{slots: map[*art.Sprite]*sizes{}, upload: upload, onFull: onFull}
}

// Alone is the slot of a sprite that has a texture to itself.
func Alone(sprite *art.Sprite) Slot {
	return Slot{Texels: sprite.Frame().Sub(sprite.Image().Rect.Min), Frame: sprite.Frame()}
}

// Slot finds a stamp's sprite, or loads it.
func (a *Atlas) Slot(stamp *art.Stamp) *Slot {
	key := shrunkSprite{sprite: stamp.Sprite}
	if stamp.Sprite.Bleed == 0 {
		m := &stamp.Place
		for area := math.Abs(m.XX*m.YY - m.XY*m.YX); area < .27 && key.halvings < mostHalvings; area *= 4 {
			key.halvings++
		}
	}
	if held := a.slots[key.sprite]; held != nil && held[key.halvings] != nil {
		return held[key.halvings]
	}
	loaded := a.load(key) // which may empty the atlas
	if a.slots[key.sprite] == nil {
		a.slots[key.sprite] = new(sizes)
	}
	a.slots[key.sprite][key.halvings] = &loaded
	a.count++
	return &loaded
}

func (a *Atlas) load(key shrunkSprite) Slot {
	pixels := key.sprite.Image()
	for range key.halvings {
		pixels = halved(pixels)
	}
	frame := pixels.Rect.Inset(key.sprite.Bleed)
	pixels = padded(pixels, pixels.Rect.Inset(-1)) // or smoothing would read the neighbours
	corner := a.reserve(pixels.Rect.Size())
	slot := Slot{
		Number: a.count,
		Texels: frame.Add(corner.Sub(pixels.Rect.Min)),
		Frame:  image.Rectangle{Min: frame.Min.Mul(1 << key.halvings), Max: frame.Max.Mul(1 << key.halvings)},
	}
	a.upload(slot, corner, pixels)
	return slot
}

func (a *Atlas) reserve(size image.Point) image.Point {
	top := 0
	for i, shelf := range a.shelves {
		if size.X <= shelf.Dx() && size.Y <= shelf.Dy() && 2*size.Y > shelf.Dy() {
			a.shelves[i].Min.X += size.X
			return shelf.Min
		}
		top = shelf.Max.Y
	}
	if top+size.Y > Side {
		a.onFull()
		clear(a.slots)
		a.shelves, a.count, top = nil, 0, 0
	}
	a.shelves = append(a.shelves, image.Rect(size.X, top, Side, top+size.Y))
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
