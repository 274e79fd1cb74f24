package saves

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"

	"savannah/genome"
	"savannah/saves/envelope"
	"savannah/saves/versions"
)

// ErrStripped is the cause when a picture has no genome inside.
var ErrStripped = errors.New("this picture holds no genome")

func stripped(cause string) error {
	return fmt.Errorf("%w: %s; get the original file, sent as an attachment or in a zip", ErrStripped, cause)
}

// eggChunk is, by its letter case, a PNG chunk that is optional, private and safe to copy.
const eggChunk = "svGn"

var eggFile = newBinaryFile("egg", versions.EggFile, 2*genome.MaxBytes)

type eggContent struct {
	Genome []byte `msgpack:"genome"`
}

// WriteEgg writes a picture as a PNG with a genome inside, twice: in its pixels, which any
// lossless copy keeps, and in a chunk, which is all that 0.1.0 reads.
func WriteEgg(w io.Writer, g *genome.Genome, picture image.Image) error {
	var plain, content bytes.Buffer
	if err := eggFile.write(&content, eggContent{g.Bytes()}); err != nil {
		return err
	}
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&plain, withPixelData(picture, content.Bytes())); err != nil {
		return err
	}
	_, err := w.Write(WithChunk(plain.Bytes(), eggChunk, content.Bytes()))
	return err
}

func readEgg(data []byte, format *pictureFormat) (*genome.Genome, error) {
	if format == &pngFormat {
		if chunk, err := findChunk(data, eggChunk); err != nil {
			return nil, fmt.Errorf("%w: the picture %w; use another copy", envelope.ErrDamaged, err)
		} else if chunk != nil {
			return unpackEgg(chunk)
		}
	}
	picture, err := format.read(data)
	if err != nil {
		return nil, err
	}
	hidden := pixelData(picture)
	if hidden == nil {
		return nil, stripped("it is not an egg; or it was resized, cropped, recoloured or saved with loss; " +
			"or it is an egg of 0.1.0, and was saved again")
	}
	g, err := unpackEgg(hidden)
	if errors.Is(err, envelope.ErrDamaged) {
		return nil, fmt.Errorf("%w: the egg's pixels do not match their checksum, so it was cropped or drawn on; use another copy", envelope.ErrDamaged)
	}
	return g, err
}

func unpackEgg(data []byte) (*genome.Genome, error) {
	var content eggContent
	if err := eggFile.read(data, &content); err != nil {
		return nil, err
	}
	return genome.Parse(content.Genome)
}
