package form

import (
	"slices"

	"github.com/vmihailenco/msgpack/v5"
)

// Step accounts for one difference between a form and the next. Each names a
// record or an enumeration as the older form does.
type Step struct {
	action  action
	subject string
	key     string // a key of the record, or a name in the enumeration
	to      string // its new name, or a place in an array
	value   any
	compute func(old *Record) any
}

type action string

const (
	adding      action = "Add"
	dropping    action = "Drop"
	renaming    action = "Rename"
	converting  action = "Convert"
	growing     action = "Grow"
	renumbering action = "Renumber"
)

// Add gives a new field its value in old files. A value of nil stands for the field's zero.
func Add(record, key string, value any) Step {
	return Step{action: adding, subject: record, key: key, value: value}
}

// AddFrom works a new field's value out from the old record.
func AddFrom(record, key string, compute func(old *Record) any) Step {
	return Step{action: adding, subject: record, key: key, compute: compute}
}

// Drop lets a field go.
func Drop(record, key string) Step { return Step{action: dropping, subject: record, key: key} }

// Rename changes a record's key, or a name in an enumeration.
func Rename(subject, from, to string) Step {
	return Step{action: renaming, subject: subject, key: from, to: to}
}

// Convert works a field's value out afresh, for a change of type or of meaning. The key is the old one.
func Convert(record, key string, compute func(old *Record) any) Step {
	return Step{action: converting, subject: record, key: key, compute: compute}
}

// Retype keeps a field's bytes under a type that can hold them, such as a wider number.
func Retype(record, key string) Step {
	return Convert(record, key, func(old *Record) any {
		if raw := Get[msgpack.RawMessage](old, key); raw != nil {
			return raw
		}
		return nil // it was left out, so it is zero
	})
}

// Grow fills the new places of an array. A value of nil stands for zero.
func Grow(record, key string, value any) Step { return GrowAt(record, key, "", value) }

// GrowAt fills one new place of an array whose places have names, in preference to Grow.
func GrowAt(record, key, place string, value any) Step {
	return Step{action: growing, subject: record, key: key, to: place, value: value}
}

// Renumber lets the names of an enumeration have new numbers. Saved values,
// and arrays that it indexes, follow their names. New names at the end need no step.
func Renumber(enum string) Step { return Step{action: renumbering, subject: enum} }

// take finds the first step that matches, and notes that it was needed.
func (p *planner) take(a action, subject, key string) (Step, bool) {
	return p.takeIf(func(s Step) bool { return s.action == a && s.subject == subject && s.key == key })
}

func (p *planner) takeIf(matches func(Step) bool) (Step, bool) {
	i := slices.IndexFunc(p.steps, matches)
	if i < 0 {
		return Step{}, false
	}
	p.used[i] = true
	return p.steps[i], true
}
