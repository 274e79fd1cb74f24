package formtest

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"savannah/internal/packed"
	"savannah/saves/form"
)

// name enters a new record or enumeration in the form.
func (d *Describer) name(t reflect.Type, earlier *form.Type) *form.Type {
	capital := func(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
	own := capital(cmp.Or(t.Name(), "Record"))
	names := []string{own, capital(path.Base(t.PkgPath())) + own}
	if earlier.Kind != form.Scalar && earlier.Name != "" {
		own = earlier.Name
	} else if d.Earlier[own] != nil {
		own = names[1]
	}
	for i := 2; d.form[own] != nil; i++ {
		own = strings.TrimSuffix(fmt.Sprint(names[1], i-1), "1")
	}
	d.known[t] = &form.Type{Name: own}
	d.form[own] = d.known[t]
	return d.known[t]
}

func (d *Describer) fill(record *form.Type, t reflect.Type, earlier *form.Type) {
	fields, inOrder := packed.Fields(t)
	if record.Kind = form.Tuple; !inOrder {
		record.Kind = form.Keyed
		slices.SortFunc(fields, func(a, b packed.Field) int { return cmp.Compare(a.Key, b.Key) })
	}
	for _, f := range fields {
		old, _ := cmp.Or(earlier, new(form.Type)).Field(f.Key)
		field := form.Field{Key: f.Key, Type: d.describe(f.Type, old.Type), Optional: f.Optional}
		d.namePlaces(record.Name+"."+f.Key, field.Type)
		record.Fields = append(record.Fields, field)
	}
}
