package formtest

import (
	"fmt"
	"maps"
	"reflect"
	"strconv"
	"strings"

	"savannah/saves/form"
)

// Names lists a number type's values by a function that names them, up to the
// first that makes it panic. Numbers with no name of their own, such as "verb-20", are left out.
func Names[T ~uint8 | ~uint16](name func(T) string) map[int]string {
	return names(reflect.TypeFor[T](), func(n int) string { return name(T(n)) })
}

func names(t reflect.Type, name func(int) string) (all map[int]string) {
	all = map[int]string{}
	defer func() { _ = recover() }() // a String method indexes its list of names
	for n := range 1 << t.Bits() {
		if s := name(n); s != "" && !strings.HasSuffix("-"+s, "-"+strconv.Itoa(n)) {
			all[n] = s
		}
	}
	return all
}

// values names the values of an enumeration, and gives none for any other type.
func (d *Describer) values(t reflect.Type) map[int]string {
	if values, listed := d.Enums[t]; listed || t.PkgPath() == "" || t.Kind() != reflect.Uint8 && t.Kind() != reflect.Uint16 {
		return values
	}
	if !t.Implements(reflect.TypeFor[fmt.Stringer]()) {
		d.faults = append(d.faults, fmt.Errorf("%s may be an enumeration: give it a String method, or list it among the Enums", t))
		return nil
	}
	return names(t, func(n int) string { return reflect.ValueOf(n).Convert(t).Interface().(fmt.Stringer).String() })
}

func (d *Describer) namePlaces(where string, array *form.Type) {
	places, named := d.Places[where]
	if !named || array.Kind != form.Array {
		return
	}
	values := maps.Clone(places.Names)
	maps.DeleteFunc(values, func(n int, _ string) bool { return n >= array.Length })
	array.Index, d.placed[where] = &form.Type{Kind: form.Enum, Name: places.Enum, Values: values}, true
	if known := d.form[places.Enum]; len(values) != array.Length || known != nil && !maps.Equal(known.Values, values) {
		d.faults = append(d.faults, fmt.Errorf("%s does not name the places of %s", places.Enum, where))
	}
	d.form[places.Enum] = array.Index
}
