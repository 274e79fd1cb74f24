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
var ErrStripped = errors.New("this picture holds no genome: either it is not an egg, or an image host or editor " +
	"stripped the egg's data; get the original file, sent as an attachment or in a zip")

// eggChunk is, by its letter case, a PNG chunk that is optional, private and safe to copy.
const eggChunk = "svGn"

var eggFile = newBinaryFile("egg", versions.EggFile, 2*genome.MaxBytes)

type eggContent struct {
	Genome []byte `msgpack:"genome"`
}

// WriteEgg writes a picture as a PNG with a genome inside.
func WriteEgg(w io.Writer, g *genome.Genome, picture image.Image) error {
	var plain, content bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&plain, picture); err != nil {
		return err
	}
	if err := eggFile.write(&content, eggContent{g.Bytes()}); err != nil {
		return err
	}
	_, err := w.Write(WithChunk(plain.Bytes(), eggChunk, content.Bytes()))
	return err
}

func readEgg(data []byte) (*genome.Genome, error) {
	chunk, err := findChunk(data, eggChunk)
	if err != nil {
		return nil, fmt.Errorf("%w: the picture %w; use another copy", envelope.ErrDamaged, err)
	}
	if chunk == nil {
		return nil, ErrStripped
	}
	var content eggContent
	if err := eggFile.read(chunk, &content); err != nil {
		return nil, err
	}
	return genome.Parse(content.Genome)
}

// isOtherPicture recognises what image hosts turn a PNG into: JPEG, GIF, WebP and AVIF.
func isOtherPicture(data []byte) bool {
	return holdsAt(data, 0, "\xff\xd8\xff") || holdsAt(data, 0, "GIF8") || holdsAt(data, 8, "WEBP") || holdsAt(data, 4, "ftyp")
}
