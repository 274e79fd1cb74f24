//go:build window

package screen

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"savannah/internal/art"
)

// texture is a square of pixels on the graphics card.
type texture struct {
	name uint32
	side int
}

func newTexture(side int) texture {
	t := texture{side: side}
	gl.GenTextures(1, &t.name)
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(side), int32(side), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return t
}

func (t texture) upload(corner image.Point, pixels *image.RGBA) {
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(corner.X), int32(corner.Y), int32(pixels.Rect.Dx()), int32(pixels.Rect.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels.Pix))
}

// backdrops gives each large sprite a texture of its own for as long as it is drawn.
type backdrops map[*art.Sprite]*backdrop

type backdrop struct {
	texture texture
	drawn   bool
}

func (all backdrops) texture(sprite *art.Sprite) texture {
	if all[sprite] == nil {
		pixels := sprite.Image()
		t := newTexture(max(pixels.Rect.Dx(), pixels.Rect.Dy()))
		t.upload(image.Point{}, pixels)
		all[sprite] = &backdrop{texture: t}
	}
	all[sprite].drawn = true
	return all[sprite].texture
}

// sweep frees those not drawn since the last sweep.
func (all backdrops) sweep() {
	for sprite, b := range all {
		if !b.drawn {
			gl.DeleteTextures(1, &b.texture.name)
			delete(all, sprite)
		}
		b.drawn = false
	}
}
