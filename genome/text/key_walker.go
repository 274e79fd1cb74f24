package text

import (
	"maps"
	"slices"

	"savannah/genome"
	"savannah/genome/names"
)

// Field is one setting of a gene as the text form gives it.
type Field struct {
	Key, Value string
	IsDefault  bool // it has its default value, so the text form leaves it out
	bare       bool // a number or a truth value, written without quotation marks
}

// keyWalker walks a gene's keys in either direction, so that each kind's keys,
// defaults and syntax are written once.
type keyWalker struct {
	brain    *names.Brain // nil while the lobes are still being counted
	meanings *genome.Meanings
	prefix   string

	fields []Field // what was written

	private, shared *table // what is read; nil when writing
	nextCell        *[genome.MaxLobes]uint16
	asked           []string
	missing         []string
	used            int
	err             error
}

// syntax is how the values of one type are written and read.
type syntax[T any] struct {
	format func(T) string
	parse  func(string) (T, error)
	bare   bool
}

// unshared stands in for the table of a gene that is in no list.
var unshared = newTable("", 0)

func (f *keyWalker) reading() bool { return f.private != nil }

// find looks a key up in the gene's own table, then in the one that it shares.
func (f *keyWalker) find(key string) (s setting, found bool) {
	f.asked = append(f.asked, key)
	for _, t := range [...]*table{f.shared, f.private} {
		if given, ok := t.settings[key]; ok {
			s, found = given, true
			f.used++
		}
	}
	return s, found
}

// field reads or writes a key that has a default, and reports whether it was read.
func field[T comparable](f *keyWalker, key string, v *T, byDefault T, s syntax[T]) bool {
	key = f.prefix + key
	if !f.reading() {
		f.fields = append(f.fields, Field{key, s.format(*v), *v == byDefault, s.bare})
		return false
	}
	given, found := f.find(key)
	if *v = byDefault; !found || f.err != nil {
		return false
	}
	var err error
	if *v, err = s.parse(given.text); err != nil {
		f.err = errorAt(given.line, "%s: %w", key, err)
	}
	return true
}

// required reads or writes a key that has no default.
func required[T comparable](f *keyWalker, key string, v *T, s syntax[T]) {
	var zero T
	read := field(f, key, v, zero, s)
	if !f.reading() {
		f.fields[len(f.fields)-1].IsDefault = false
	} else if !read && f.err == nil {
		f.missing = append(f.missing, f.prefix+key)
	}
}

// finish reports the first fault: a bad value, then a key that nothing asked
// for, which is often why another is missing.
func (f *keyWalker) finish() error {
	if f.err != nil {
		return f.err
	}
	if f.used < len(f.private.settings)+len(f.shared.settings) {
		return f.unknownKey()
	}
	if len(f.missing) > 0 {
		return errorAt(f.private.line, "this gene has no %s; add one", f.missing[0])
	}
	return nil
}

func (f *keyWalker) unknownKey() error {
	settings := maps.Clone(f.shared.settings)
	maps.Copy(settings, f.private.settings)
	for _, key := range f.asked {
		delete(settings, key)
	}
	key := slices.MinFunc(slices.Sorted(maps.Keys(settings)), func(a, b string) int { return settings[a].line - settings[b].line })
	return &Error{settings[key].line, names.Unknown("key here", key, slices.Values(f.asked))}
}
