package packed

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// WireTyper is a type that decodes itself from the bytes of another.
type WireTyper interface {
	// WireType is that other type. It is called on a zero value.
	WireType() reflect.Type
}

// WireType is the type whose bytes stand for t: itself, unless it is a WireTyper.
func WireType(t reflect.Type) reflect.Type {
	if typer, ok := reflect.New(t).Interface().(WireTyper); ok {
		return typer.WireType()
	}
	return t
}

// Field is a struct's field as msgpack writes it.
type Field struct {
	Key      string
	Type     reflect.Type
	Optional bool // it is left out when it is empty
}

// Fields lists what is written of a struct, with embedded structs opened out,
// and says whether it is written as a list without keys.
func Fields(t reflect.Type) (fields []Field, inOrder bool) {
	for f := range t.Fields() {
		tag := strings.Split(f.Tag.Get("msgpack"), ",")
		switch {
		case f.Name == "_msgpack":
			inOrder = slices.Contains(tag, "as_array")
		case f.Anonymous && f.Type.Kind() == reflect.Struct && !slices.Contains(tag, "noinline"):
			inner, _ := Fields(f.Type)
			fields = append(fields, inner...)
		case f.IsExported() && tag[0] != "-":
			fields = append(fields, Field{cmp.Or(tag[0], f.Name), f.Type, slices.Contains(tag[1:], "omitempty")})
		}
	}
	return fields, inOrder
}
