package saves

import (
	"encoding/binary"
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

// An egg's pixels hold pixelMark, the data's length and the data: a bit in the lowest
// bit of each red, green and blue, row by row and from each byte's highest bit.
const (
	pixelMark    = "savannah"
	pixelHeader  = len(pixelMark) + 4
	bitsPerPixel = 3
)

func pixelRoom(bounds image.Rectangle) int { return bounds.Dx() * bounds.Dy() * bitsPerPixel / 8 }

// withPixelData is a picture that holds data, enlarged if it must be. It is opaque,
// because tools discard the colour of transparent pixels and blend it when they flatten.
func withPixelData(picture image.Image, data []byte) *image.RGBA {
	data = append(binary.BigEndian.AppendUint32([]byte(pixelMark), uint32(len(data))), data...)
	size := picture.Bounds().Size()
	step := image.Pt(max(size.X/8, 1), max(size.Y/8, 1))
	for pixelRoom(image.Rectangle{Max: size}) < len(data) {
		size = size.Add(step)
	}
	out := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(out, out.Rect, image.White, image.Point{}, draw.Src)
	if size == picture.Bounds().Size() {
		draw.Draw(out, out.Rect, picture, picture.Bounds().Min, draw.Over)
	} else {
		draw.ApproxBiLinear.Scale(out, out.Rect, picture, picture.Bounds(), draw.Over, nil)
	}
	for bit := range 8 * len(data) {
		level := &out.Pix[bit/bitsPerPixel*4+bit%bitsPerPixel]
		*level = *level&^1 | data[bit/8]>>(7-bit%8)&1
	}
	return out
}

// pixelData is what withPixelData put in a picture, or as much as it has room for.
// It is nil if the picture lacks the mark.
func pixelData(picture image.Image) []byte {
	room := pixelRoom(picture.Bounds()) - pixelHeader
	if room < 0 {
		return nil
	}
	header := lowestBits(picture, pixelHeader)
	if !holdsAt(header, 0, pixelMark) {
		return nil
	}
	length := min(int64(binary.BigEndian.Uint32(header[len(pixelMark):])), int64(room))
	return lowestBits(picture, pixelHeader+int(length))[pixelHeader:]
}

func lowestBits(picture image.Image, bytes int) []byte {
	data, bounds := make([]byte, bytes), picture.Bounds()
	var levels [bitsPerPixel]uint8
	for bit := range 8 * bytes {
		if pixel := bit / bitsPerPixel; bit%bitsPerPixel == 0 {
			levels = levelsOf(picture.At(bounds.Min.X+pixel%bounds.Dx(), bounds.Min.Y+pixel/bounds.Dx()))
		}
		data[bit/8] |= levels[bit%bitsPerPixel] & 1 << (7 - bit%8)
	}
	return data
}

// levelsOf gives a colour's red, green and blue in eight bits, whatever its alpha.
func levelsOf(c color.Color) [bitsPerPixel]uint8 {
	if deep, ok := c.(color.NRGBA64); ok { // converting would multiply by alpha, and round
		return [...]uint8{uint8(deep.R >> 8), uint8(deep.G >> 8), uint8(deep.B >> 8)}
	}
	plain := color.NRGBAModel.Convert(c).(color.NRGBA)
	return [...]uint8{plain.R, plain.G, plain.B}
}
