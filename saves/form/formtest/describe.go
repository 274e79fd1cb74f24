// Package formtest works out the form in which Go types are saved, so that a
// test can hold them to the form that is written down.
package formtest

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"savannah/internal/packed"
	"savannah/saves/form"
)

// Describer knows what reflection cannot tell about saved types.
type Describer struct {
	// Earlier lends its names to the records that are in the same places, so that Go types may be renamed freely.
	Earlier form.Form
	// StandsFor maps a type that holds packed bytes to the type that is in them.
	StandsFor map[reflect.Type]reflect.Type
	// Enums names the values of small number types that have no String method. Nil marks a mere quantity.
	Enums map[reflect.Type]map[int]string
	// Places names the places of the arrays whose order means something, by "Record.Key".
	Places map[string]Places

	form   form.Form
	known  map[reflect.Type]*form.Type
	placed map[string]bool
	faults []error
}

// Places is an enumeration of which an array has the first few.
type Places struct {
	Enum  string
	Names map[int]string
}

// Describe gives the form of some root records and all that they hold.
func (d Describer) Describe(roots map[string]reflect.Type) (form.Form, error) {
	d.form, d.known, d.placed = form.Form{}, map[reflect.Type]*form.Type{}, map[string]bool{}
	for name, t := range roots {
		d.known[t] = &form.Type{Name: name}
		d.form[name] = d.known[t]
	}
	for _, name := range slices.Sorted(maps.Keys(roots)) {
		d.fill(d.form[name], roots[name], d.Earlier[name])
	}
	for where := range d.Places {
		if !d.placed[where] {
			d.faults = append(d.faults, fmt.Errorf("places are named for %s, which is no saved array", where))
		}
	}
	return d.form, errors.Join(d.faults...)
}

func (d *Describer) describe(t reflect.Type, earlier *form.Type) *form.Type {
	t = packed.WireType(cmp.Or(d.StandsFor[t], t))
	earlier = cmp.Or(earlier, new(form.Type))
	switch kind := t.Kind(); {
	case d.known[t] != nil:
		return d.known[t]
	case kind == reflect.Pointer:
		return &form.Type{Kind: form.Nullable, Element: d.describe(t.Elem(), earlier.Element)}
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.BinaryMarshaler]()):
		return &form.Type{Name: "bytes"}
	case kind == reflect.Struct:
		record := d.name(t, earlier)
		d.fill(record, t, earlier)
		return record
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map && t.Key().Kind() == reflect.String:
		return d.collection(t, earlier)
	case kind == reflect.Int || kind == reflect.Uint:
		return &form.Type{Name: kind.String() + "64"}
	}
	if values := d.values(t); len(values) > 0 {
		enum := d.name(t, earlier)
		enum.Kind, enum.Values = form.Enum, values
		return enum
	}
	scalar, err := form.Form{}.Type(t.Kind().String())
	d.faults = append(d.faults, err)
	return cmp.Or(scalar, new(form.Type))
}

func (d *Describer) collection(t reflect.Type, earlier *form.Type) *form.Type {
	c := &form.Type{Kind: form.List, Element: d.describe(t.Elem(), earlier.Element)}
	switch {
	case t.Kind() == reflect.Map:
		c.Kind = form.Map
		return c
	case t.Kind() == reflect.Slice && c.Element.Name == "uint8":
		return &form.Type{Name: "bytes"}
	case t.Elem().Kind() == reflect.Uint8 && c.Element.Kind == form.Enum:
		d.faults = append(d.faults, fmt.Errorf("%s is packed as bare bytes, which an upgrade could not renumber; put each in a record", t))
	}
	if t.Kind() == reflect.Array {
		c.Kind, c.Length = form.Array, t.Len()
	}
	return c
}
