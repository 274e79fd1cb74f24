package web

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/klauspost/compress/flate"

	"savannah/internal/art"
	"savannah/internal/window/screen"
)

// header describes a frame. A message is three parts, each after its length in four
// bytes: this as JSON; the stamps' planes, deflated; and, deflated if there are any,
// the bytes of its uploads, sounds and downloads. page/frames.js reads it.
type header struct {
	Width      int             `json:"width"`
	Height     int             `json:"height"`
	Title      string          `json:"title"`
	TextField  *art.Rect       `json:"textField,omitempty"` // in pixels
	Chooser    *art.Rect       `json:"chooser,omitempty"`
	Planes     [planeCount]int `json:"planes"` // their lengths
	Uploads    []upload        `json:"uploads,omitempty"`
	Sounds     []int           `json:"sounds,omitempty"` // their lengths in samples
	SampleRate int             `json:"sampleRate,omitempty"`
	Downloads  []download      `json:"downloads,omitempty"`
}

type download struct {
	Name   string `json:"name"`
	Length int    `json:"length"`
}

// encoder turns frames into messages for one page, which must read them all in order.
type encoder struct {
	textures        *textures
	stamps          stampCoder
	quads           []quad
	planes, content *flate.Writer
	message         bytes.Buffer
}

func newEncoder() *encoder {
	// Small differences repeat only by chance, so looking for repeats would be wasted on the planes.
	planes, _ := flate.NewWriter(nil, flate.HuffmanOnly) // only a wrong level fails
	content, _ := flate.NewWriter(nil, 2)
	return &encoder{textures: newTextures(), planes: planes, content: content}
}

// encode returns a message that is good until the next call.
func (e *encoder) encode(frame screen.Frame, width, height int, scale float64) ([]byte, error) {
	if e.place(frame.Picture); e.textures.emptied {
		e.place(frame.Picture) // the first stamps' slots have been given away
	}
	e.quads = e.stamps.code(e.quads)
	h := header{
		Width: width, Height: height, Title: frame.Title, Uploads: e.textures.endFrame(),
		TextField: inPixels(frame.TextField, scale), Chooser: inPixels(frame.Chooser, scale),
	}
	for i, plane := range e.stamps.planes {
		h.Planes[i] = len(plane)
	}
	var content [][]byte
	for _, u := range h.Uploads {
		content = append(content, u.pixels.Pix)
	}
	for _, sound := range frame.Sounds {
		samples, err := binary.Append(nil, binary.LittleEndian, []int16(sound))
		if err != nil {
			return nil, err
		}
		h.Sounds, h.SampleRate, content = append(h.Sounds, len(sound)), screen.SampleRate, append(content, samples)
	}
	for _, file := range frame.Downloads {
		h.Downloads, content = append(h.Downloads, download{file.Name, len(file.Data)}), append(content, file.Data)
	}

	e.message.Reset()
	err := errors.Join(
		e.part(func() error { return json.NewEncoder(&e.message).Encode(h) }),
		e.part(func() error { return e.deflate(e.planes, e.stamps.planes[:]) }),
		e.part(func() error { return e.deflate(e.content, content) }))
	return e.message.Bytes(), err
}

func (e *encoder) place(picture *art.Picture) {
	e.quads = e.quads[:0]
	for i := range picture.Stamps {
		slot, frame := e.textures.slot(&picture.Stamps[i])
		e.quads = append(e.quads, quadOf(&picture.Stamps[i], slot, frame))
	}
}

func (e *encoder) part(write func() error) error {
	start := e.message.Len()
	e.message.Write(make([]byte, 4))
	err := write()
	binary.LittleEndian.PutUint32(e.message.Bytes()[start:], uint32(e.message.Len()-start-4))
	return err
}

// deflate gives each piece a code of its own.
func (e *encoder) deflate(w *flate.Writer, pieces [][]byte) error {
	if len(pieces) == 0 {
		return nil
	}
	w.Reset(&e.message)
	for _, piece := range pieces {
		if _, err := w.Write(piece); errors.Join(err, w.Flush()) != nil {
			break // Close returns it
		}
	}
	return w.Close()
}

func inPixels(r art.Rect, scale float64) *art.Rect {
	if r.W == 0 {
		return nil
	}
	return &art.Rect{X: r.X * scale, Y: r.Y * scale, W: r.W * scale, H: r.H * scale}
}
