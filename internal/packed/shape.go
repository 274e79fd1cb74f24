package packed

import (
	"cmp"
	"reflect"
	"strings"
	"sync"
)

// WireTyper is a type that decodes itself from the bytes of another.
type WireTyper interface {
	// WireType is that other type. It is called on a zero value.
	WireType() reflect.Type
}

// shape is what an estimate of memory needs to know of a type. The zero value is for bytes
// that will be skipped or copied, and so take no more memory than they do now.
type shape struct {
	kind    reflect.Kind
	size    int64
	element *shape         // of a pointer, a list or a map
	fields  []*shape       // of a struct
	places  map[string]int // in fields, by key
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
	if typer, ok := reflect.New(t).Interface().(WireTyper); ok {
		return shapeOf(typer.WireType())
	}
	s := &shape{kind: t.Kind(), size: int64(t.Size()), element: opaque}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		s.element = shapeOf(t.Elem())
	case reflect.Struct:
		s.addFields(t)
	}
	// A list is never decoded into bytes, but a msgpack.RawMessage copies one.
	if s.element.kind == reflect.Uint8 && s.kind == reflect.Slice {
		*s = shape{size: s.size}
	}
	shapes.Store(t, s)
	return s
}

func (s *shape) addFields(t reflect.Type) {
	s.places = map[string]int{}
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("msgpack"), ",")
		s.inOrder = s.inOrder || options == "as_array"
		if field.IsExported() || field.Anonymous {
			s.places[cmp.Or(key, field.Name)], s.fields = len(s.fields), append(s.fields, shapeOf(field.Type))
		}
	}
}
