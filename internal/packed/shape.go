package packed

import (
	"fmt"
	"reflect"
	"slices"
	"sync"
)

// shape is what an estimate of memory needs to know of a type. The zero value is for bytes
// that will be skipped or copied, and so take no more memory than they do now.
type shape struct {
	kind    reflect.Kind
	size    int64
	element *shape         // of a pointer, a list or a map
	fields  []*shape       // of a struct
	places  map[string]int // in fields, by key
	keys    []Field        // of a struct
	length  int            // of an array
	inOrder bool           // a struct that is written as a list
}

var (
	opaque = new(shape)
	shapes sync.Map // from a reflect.Type to its *shape
)

// shapeOf does not end for a type that holds itself; no saved type does.
func shapeOf(t reflect.Type) *shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*shape)
	}
	if wire := WireType(t); wire != t {
		return shapeOf(wire)
	}
	s := &shape{kind: t.Kind(), size: int64(t.Size()), element: opaque}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		s.element = shapeOf(t.Elem())
	case reflect.Struct:
		s.keys, s.inOrder = Fields(t)
		s.places = map[string]int{}
		for i, field := range s.keys {
			s.places[field.Key], s.fields = i, append(s.fields, shapeOf(field.Type))
		}
	}
	if s.kind == reflect.Array {
		s.length = t.Len()
	}
	// A list is never decoded into bytes, but a msgpack.RawMessage copies one.
	if s.element.kind == reflect.Uint8 && s.kind == reflect.Slice {
		*s = shape{size: s.size}
	}
	shapes.Store(t, s)
	return s
}

func (s *shape) checkLength(n int) error {
	if s.kind == reflect.Array && n != s.length {
		return fmt.Errorf("it has %d values in place of %d", n, s.length)
	}
	return nil
}

func (s *shape) needsValue() bool {
	return !slices.Contains([]reflect.Kind{reflect.Invalid, reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}, s.kind)
}
