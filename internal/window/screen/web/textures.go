package web

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"savannah/internal/art"
	"savannah/internal/window/screen/atlas"
)

// upload is a sprite on its way to the page.
type upload struct {
	Slot   int    `json:"slot"`   // even in the atlas; odd with a texture of its own
	Area   [4]int `json:"area"`   // of the pixels in their texture: x, y, width and height
	Texels [4]int `json:"texels"` // of the part that is drawn
	pixels *image.RGBA
}

func bounds(r image.Rectangle) [4]int { return [4]int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

// keptBackdrops is how many the page keeps once they are out of view, so that ground that is crossed again is not sent again.
const keptBackdrops = 240

// textures knows which sprites one page holds.
type textures struct {
	atlas     *atlas.Atlas
	emptied   bool // the atlas has filled during this frame
	backdrops map[*art.Sprite]*backdrop
	spare     []int // slots that backdrops have left
	uploads   []upload
	frame     int
}

type backdrop struct{ slot, drawn int }

func newTextures() *textures {
	t := &textures{backdrops: map[*art.Sprite]*backdrop{}}
	t.atlas = atlas.New(func(slot atlas.Slot, corner image.Point, pixels *image.RGBA) {
		t.uploads = append(t.uploads, upload{2 * slot.Number, bounds(pixels.Rect.Sub(pixels.Rect.Min).Add(corner)), bounds(slot.Texels), pixels})
	}, func() { t.emptied = true })
	return t
}

// slot returns the number by which the page knows a stamp's sprite, and the sprite's frame.
func (t *textures) slot(stamp *art.Stamp) (int, image.Rectangle) {
	if !stamp.Sprite.Backdrop {
		slot := t.atlas.Slot(stamp)
		return 2 * slot.Number, slot.Frame
	}
	b, slot := t.backdrops[stamp.Sprite], atlas.Alone(stamp.Sprite)
	if b == nil {
		b = &backdrop{slot: 2*len(t.backdrops) + 1}
		if last := len(t.spare) - 1; last >= 0 {
			b.slot, t.spare = t.spare[last], t.spare[:last]
		}
		pixels := stamp.Sprite.Image()
		t.backdrops[stamp.Sprite] = b
		t.uploads = append(t.uploads, upload{b.slot, bounds(pixels.Rect.Sub(pixels.Rect.Min)), bounds(slot.Texels), pixels})
	}
	b.drawn = t.frame
	return b.slot, slot.Frame
}

// endFrame hands over the frame's new sprites, and frees the slots of the backdrops longest unseen.
func (t *textures) endFrame() []upload {
	if excess := len(t.backdrops) - keptBackdrops; excess > 0 && len(t.uploads) > 0 {
		oldest := slices.SortedFunc(maps.Keys(t.backdrops), func(a, b *art.Sprite) int { return cmp.Compare(t.backdrops[a].drawn, t.backdrops[b].drawn) })
		for _, sprite := range oldest[:excess] {
			if b := t.backdrops[sprite]; b.drawn < t.frame {
				t.spare = append(t.spare, b.slot)
				delete(t.backdrops, sprite)
			}
		}
	}
	uploads := t.uploads
	t.uploads, t.emptied = nil, false
	t.frame++
	return uploads
}
