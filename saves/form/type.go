package form

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Kind is the sort of value that a Type describes.
type Kind uint8

// The kinds.
const (
	Scalar   Kind = iota // a number, a truth, text or bytes, according to its Name
	Enum                 // a number that stands for a name
	Nullable             // an Element or nil
	List                 // any number of Elements, or nil
	Array                // exactly Length Elements
	Map                  // Elements by text keys, or nil
	Keyed                // a record whose Fields are written with their keys
	Tuple                // a record whose Fields are written in order, without them
)

// Type is the layout of one value.
type Type struct {
	Kind    Kind
	Name    string // of a scalar, an enumeration or a record
	Element *Type
	Length  int
	Index   *Type // the enumeration that names an Array's places, if one does
	Fields  []Field
	Values  map[int]string // of an Enum
}

// Field is one part of a record.
type Field struct {
	Key      string
	Type     *Type
	Optional bool // it may be left out, and is then zero
}

// Form is the records and enumerations of one version, by name.
type Form map[string]*Type

// scalars gives the Go type that holds each scalar.
var scalars = map[string]reflect.Type{
	"bool": reflect.TypeFor[bool](), "string": reflect.TypeFor[string](), "bytes": reflect.TypeFor[[]byte](),
	"float32": reflect.TypeFor[float32](), "float64": reflect.TypeFor[float64](),
	"int8": reflect.TypeFor[int8](), "int16": reflect.TypeFor[int16](), "int32": reflect.TypeFor[int32](), "int64": reflect.TypeFor[int64](),
	"uint8": reflect.TypeFor[uint8](), "uint16": reflect.TypeFor[uint16](), "uint32": reflect.TypeFor[uint32](), "uint64": reflect.TypeFor[uint64](),
}

// Field finds a record's field, and its place. The place is -1 if there is none.
func (t *Type) Field(key string) (Field, int) {
	for i, f := range t.Fields {
		if f.Key == key {
			return f, i
		}
	}
	return Field{}, -1
}

func (t *Type) isRecord() bool { return t.Kind == Keyed || t.Kind == Tuple }

// isByteRun reports whether msgpack writes an array as a run of bytes.
func (t *Type) isByteRun() bool {
	return t.Kind == Array && t.Element.Kind == Scalar && t.Element.Name == "uint8"
}

func (t *Type) number(name string) (int, bool) {
	for n, known := range t.Values {
		if known == name {
			return n, true
		}
	}
	return 0, false
}

// Differences lists the ways in which two types differ, leaving aside what their records are called.
func Differences(was, now *Type) []string {
	return slices.Compact(slices.Sorted(slices.Values(differences(was.Name, was, now))))
}

func differences(where string, was, now *Type) (found []string) {
	if was.Kind != now.Kind || was.Length != now.Length || (was.Index == nil) != (now.Index == nil) || was.Kind == Scalar && was.Name != now.Name {
		return []string{fmt.Sprintf("%s was %s and is %s", where, was.describe(), now.describe())}
	}
	if !maps.Equal(was.Values, now.Values) {
		found = append(found, "the values of "+was.Name+" have changed")
	}
	if was.Index != nil {
		found = append(found, differences(where, was.Index, now.Index)...)
	}
	if was.Element != nil {
		found = append(found, differences(where, was.Element, now.Element)...)
	}
	for i, old := range was.Fields {
		switch f, place := now.Field(old.Key); {
		case place < 0:
			found = append(found, was.Name+"."+old.Key+" is gone")
		case f.Optional != old.Optional || was.Kind == Tuple && place != i:
			found = append(found, was.Name+"."+old.Key+" has moved, or changed in whether it is optional")
		default:
			found = append(found, differences(was.Name+"."+old.Key, old.Type, f.Type)...)
		}
	}
	for _, f := range now.Fields {
		if _, place := was.Field(f.Key); place < 0 {
			found = append(found, was.Name+"."+f.Key+" is new")
		}
	}
	return found
}

func (t *Type) describe() string {
	if t.Index != nil {
		return fmt.Sprintf("%s with %d places", t, t.Length)
	}
	return t.String()
}
