package packed

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// ErrInflated is the cause when a value would take far more memory than its bytes.
var ErrInflated = errors.New("it claims far more than it holds")

const (
	maxNesting = 64 // the library recurses without limit
	longestKey = 64 // no field has one so long
	mapEntry   = 64 // bytes of memory, roughly, besides the element
)

// estimateMemory passes over one value, and charges for the memory that it would take in a shape.
// On the way it refuses whatever the library would silently drop or leave zero.
func (d *Decoder) estimateMemory(s *shape, depth int) error {
	code, err := d.checked.PeekCode()
	switch {
	case err != nil:
		return err
	case depth > maxNesting:
		return errors.New("it is nested too deeply")
	case s.kind == reflect.Pointer && code != msgpcode.Nil:
		if err := d.charge(1, s.element.size); err != nil {
			return err
		}
		return d.estimateMemory(s.element, depth)
	case msgpcode.IsFixedArray(code), code == msgpcode.Array16, code == msgpcode.Array32:
		return d.estimateList(s, depth+1)
	case msgpcode.IsFixedMap(code), code == msgpcode.Map16, code == msgpcode.Map32:
		return d.estimateMap(s, depth+1)
	case msgpcode.IsBin(code), msgpcode.IsString(code):
		_, length, err := d.passBytes()
		return cmp.Or(err, s.checkLength(length))
	case code == msgpcode.Nil && s.needsValue():
		return fmt.Errorf("it has nothing in place of its %s", s.kind)
	case msgpcode.IsExt(code):
		return errors.New("it holds an extension type")
	}
	return d.checked.Skip()
}

func (d *Decoder) estimateList(s *shape, depth int) error {
	n, err := d.checked.DecodeArrayLen()
	switch {
	case err != nil:
		return err
	case s.kind == reflect.Struct && (!s.inOrder || n != len(s.fields)):
		return errors.New("it has a list in place of a record")
	case s.kind == reflect.Slice:
		err = d.charge(n, s.element.size)
	default:
		err = s.checkLength(n)
	}
	for i := 0; i < n && err == nil; i++ {
		element := cmp.Or(s.element, opaque)
		if s.kind == reflect.Struct {
			element = s.fields[i]
		}
		err = d.estimateMemory(element, depth)
	}
	return err
}

func (d *Decoder) estimateMap(s *shape, depth int) error {
	n, err := d.checked.DecodeMapLen()
	if err == nil && s.kind == reflect.Map {
		err = d.charge(n, mapEntry+s.element.size)
	}
	// A second value for a field would be laid over the first, and could leave it half made.
	seen := make([]bool, len(s.fields))
	for ; n > 0 && err == nil; n-- {
		var key []byte
		if key, _, err = d.passBytes(); err != nil {
			break
		}
		value := cmp.Or(s.element, opaque)
		if place, known := s.places[string(key)]; known {
			if seen[place] {
				return fmt.Errorf("it has two values for %s", key)
			}
			value, seen[place] = s.fields[place], true
		} else if s.kind == reflect.Struct {
			return fmt.Errorf("it has the unknown key %.40q", key)
		}
		err = d.estimateMemory(value, depth)
	}
	for i, field := range s.keys {
		if err == nil && !seen[i] && !field.Optional {
			return fmt.Errorf("it lacks %s", field.Key)
		}
	}
	return err
}

// passBytes passes over a string or some bytes. Their start is good until the next call.
func (d *Decoder) passBytes() (start []byte, length int, err error) {
	if length, err = d.checked.DecodeBytesLen(); err != nil || length < 0 {
		return nil, 0, cmp.Or(err, io.ErrUnexpectedEOF)
	}
	start, _ = d.ahead.Peek(min(length, longestKey))
	start = append(d.key[:0], start...)
	if _, err = d.ahead.Discard(length); errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return start, length, err
}

func (d *Decoder) charge(count int, size int64) error {
	if d.allowance -= int64(count) * size; d.allowance < 0 {
		return ErrInflated
	}
	return nil
}
