package saves

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"savannah/saves/envelope"
)

// maxEggPixels is room for the largest genome, even one that does not compress.
const maxEggPixels = 6_000_000

// pictureFormat is one that an egg may have been saved in. Those that are not read have no decode.
type pictureFormat struct {
	name   string
	at     int
	mark   string
	size   func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

var pngFormat = pictureFormat{name: "PNG", size: png.DecodeConfig, decode: png.Decode}

var otherFormats = []pictureFormat{
	{"WebP", 8, "WEBP", webp.DecodeConfig, webp.Decode},
	{"BMP", 0, "BM", bmp.DecodeConfig, bmp.Decode},
	{"TIFF", 0, "II*\x00", tiff.DecodeConfig, tiff.Decode},
	{"TIFF", 0, "MM\x00*", tiff.DecodeConfig, tiff.Decode},
	{name: "JPEG", mark: "\xff\xd8\xff"},
	{name: "GIF", mark: "GIF8"},
	{name: "AVIF or HEIF", at: 4, mark: "ftyp"},
}

// pictureFormatOf is nil for what is not a picture.
func pictureFormatOf(data []byte) *pictureFormat {
	if isPNG(data) {
		return &pngFormat
	}
	for i, f := range otherFormats {
		if holdsAt(data, f.at, f.mark) {
			return &otherFormats[i]
		}
	}
	return nil
}

func (f *pictureFormat) read(data []byte) (picture image.Image, err error) {
	if f.decode == nil {
		return nil, stripped("it was saved as " + f.name + ", which does not keep an egg's exact colours")
	}
	size, err := f.size(bytes.NewReader(data))
	if err == nil && int64(size.Width)*int64(size.Height) > maxEggPixels {
		return nil, stripped(fmt.Sprintf("at %d×%d it is larger than any egg, so it is not one or has been resized", size.Width, size.Height))
	}
	if err == nil {
		picture, err = f.decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: the picture cannot be read as %s (%w); use another copy", envelope.ErrDamaged, f.name, err)
	}
	return picture, nil
}
