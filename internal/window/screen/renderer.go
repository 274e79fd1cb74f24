//go:build window

package screen

import (
	"image"
	"image/color"
	"unsafe"

	"github.com/faiface/glhf"
	"github.com/fogleman/gg"
	"github.com/go-gl/gl/v3.3-core/gl"

	"savannah/internal/art"
	"savannah/internal/window/screen/atlas"
)

// The shaders do the least that they can, because a software renderer runs them for every pixel.
const (
	vertexShader = `#version 330 core
layout(location = 0) in vec4 placeAndTexel;
layout(location = 1) in vec4 colour;
noperspective out vec2 texel;
flat out vec4 tint;
void main() {
	gl_Position = vec4(placeAndTexel.xy, 0, 1);
	texel = placeAndTexel.zw;
	tint = colour;
}`
	fragmentShader = `#version 330 core
noperspective in vec2 texel;
flat in vec4 tint;
out vec4 result;
uniform sampler2D sheet;
void main() { result = tint * texture(sheet, texel); }`
)

type vertex struct {
	x, y, u, v float32
	tint       color.RGBA
}

// batchQuads is the most stamps in one draw call: as many as 16-bit indices reach.
const batchQuads = 1 << 14

// renderer draws pictures in as few calls as their textures allow. It lives on the main thread.
type renderer struct {
	shader    *glhf.Shader
	atlas     *atlas.Atlas
	sheet     texture // the atlas's
	backdrops backdrops
	bound     texture
	covering  bool // the batch needs no blending
	batch     []vertex
}

func newRenderer() (*renderer, error) {
	shader, err := glhf.NewShader(nil, nil, vertexShader, fragmentShader)
	if err != nil {
		return nil, err
	}
	shader.Begin()
	glhf.BlendFunc(glhf.One, glhf.OneMinusSrcAlpha)

	var array uint32
	var buffers [2]uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenBuffers(2, &buffers[0])
	gl.BindBuffer(gl.ARRAY_BUFFER, buffers[0])
	gl.VertexAttribPointer(0, 4, gl.FLOAT, false, int32(unsafe.Sizeof(vertex{})), nil)
	gl.VertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, int32(unsafe.Sizeof(vertex{})), gl.PtrOffset(int(unsafe.Offsetof(vertex{}.tint))))
	gl.EnableVertexAttribArray(0)
	gl.EnableVertexAttribArray(1)

	indices := make([]uint16, 0, 6*batchQuads)
	for quad := range uint16(batchQuads) {
		first := 4 * quad
		indices = append(indices, first, first+1, first+2, first+2, first+1, first+3)
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[1])
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 2*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)

	r := &renderer{shader: shader, sheet: newTexture(atlas.Side), backdrops: backdrops{}}
	r.atlas = atlas.New(func(_ atlas.Slot, corner image.Point, pixels *image.RGBA) { r.sheet.upload(corner, pixels) }, r.flush)
	return r, nil
}

func (r *renderer) draw(picture *art.Picture, width, height int) {
	glhf.Bounds(0, 0, width, height)
	glhf.Clear(0, 0, 0, 1)
	toClip := gg.Matrix{XX: 2 / float64(width), YY: -2 / float64(height), X0: -1, Y0: 1}
	for i := range picture.Stamps {
		stamp := &picture.Stamps[i]
		var from atlas.Slot
		sheet := r.sheet
		if stamp.Sprite.Backdrop {
			from, sheet = atlas.Alone(stamp.Sprite), r.backdrops.texture(stamp.Sprite)
		} else {
			from = *r.atlas.Slot(stamp)
		}
		if covers := stamp.Covers(); covers != r.covering || sheet != r.bound || len(r.batch) == 4*batchQuads {
			r.flush()
			r.bound, r.covering = sheet, covers
		}
		r.add(from, stamp.Place.Multiply(toClip), stamp.Tint.Bytes())
	}
	r.flush()
	r.backdrops.sweep()
}

func (r *renderer) add(from atlas.Slot, place gg.Matrix, tint color.RGBA) {
	xs, us := [2]int{from.Frame.Min.X, from.Frame.Max.X}, [2]int{from.Texels.Min.X, from.Texels.Max.X}
	ys, vs := [2]int{from.Frame.Min.Y, from.Frame.Max.Y}, [2]int{from.Texels.Min.Y, from.Texels.Max.Y}
	texel := 1 / float32(r.bound.side)
	for corner := range 4 {
		across, down := corner%2, corner/2
		x, y := place.TransformPoint(float64(xs[across]), float64(ys[down]))
		r.batch = append(r.batch, vertex{float32(x), float32(y), float32(us[across]) * texel, float32(vs[down]) * texel, tint})
	}
}

func (r *renderer) flush() {
	if len(r.batch) == 0 {
		return
	}
	if r.covering {
		gl.Disable(gl.BLEND)
	} else {
		gl.Enable(gl.BLEND)
	}
	gl.BindTexture(gl.TEXTURE_2D, r.bound.name)
	gl.BufferData(gl.ARRAY_BUFFER, len(r.batch)*int(unsafe.Sizeof(vertex{})), unsafe.Pointer(&r.batch[0]), gl.STREAM_DRAW)
	gl.DrawElements(gl.TRIANGLES, int32(len(r.batch)/4*6), gl.UNSIGNED_SHORT, nil)
	r.batch = r.batch[:0]
}
