package form

import (
	"cmp"
	"fmt"
	"strings"

	"savannah/internal/packed"
)

// Record is one record of an old file, as a Step's function sees it. Its
// fields stay packed until they are asked for.
type Record struct {
	layout *Type
	fields [][]byte // in the layout's order; nil for one that was left out
	outer  *Record
	fault  *error // the first, which fails the upgrade
}

// Get decodes a field, or one further in by a path such as "Stores" or "Map.Home.X".
// T should be plain data, since a live struct may change while an upgrade may not.
func Get[T any](r *Record, path string) (value T) {
	key, further, nested := strings.Cut(path, ".")
	f, place := r.layout.Field(key)
	if place < 0 {
		r.Fail(fmt.Errorf("%s has no field %s", r.layout, key))
		return value
	}
	if f.Type.Kind == Nullable {
		f.Type = f.Type.Element
	}
	data := r.fields[place]
	switch {
	case data == nil || isNil(data):
	case nested:
		return Get[T](r.open(packed.NewCursor(data), f.Type), further)
	default:
		r.Fail(packed.Decode(data, &value))
	}
	return value
}

// Within finds the nearest record of some name that holds this one, or nil.
func (r *Record) Within(name string) *Record {
	for r = r.outer; r != nil && r.layout.Name != name; {
		r = r.outer
	}
	return r
}

// Fail makes the upgrade fail, unless err is nil.
func (r *Record) Fail(err error) { *r.fault = cmp.Or(*r.fault, err) }

// open passes over a record within r, noting where its fields are.
func (r *Record) open(in *packed.Cursor, t *Type) *Record {
	inner := &Record{layout: t, fields: make([][]byte, len(t.Fields)), outer: r, fault: r.fault}
	length := in.DecodeArrayLen
	if t.Kind == Keyed {
		length = in.DecodeMapLen
	}
	n, err := length()
	for i := 0; i < n && err == nil && t.isRecord(); i++ {
		place := i
		if t.Kind == Keyed {
			key, _ := in.Bytes() // Check has passed it
			_, place = t.Field(string(key))
		}
		inner.fields[place], err = in.Value()
	}
	r.Fail(err)
	return inner
}
