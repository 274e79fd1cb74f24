// Package cache brings memory into the processor's cache ahead of its use.
//
// In a large population a creature has left the cache by its next turn, and
// its step would wait for each line in turn. So a creature's lines are asked
// for during the turn before its own. Asking is only a hint: it reads nothing,
// and an address that has gone out of use does no harm.
package cache

import "unsafe"

const (
	lineShift = 6
	// A span holds the number of its first line above a count of lines.
	countBits = 16
	maxLines  = 512 // any more would push out what is in use
)

// Span is some consecutive lines of memory. The zero Span has none.
type Span uint64

// Of is the span of a slice's elements.
func Of[T any](values []T) Span {
	if len(values) == 0 {
		return 0
	}
	return spanAt(unsafe.Pointer(&values[0]), uintptr(len(values))*unsafe.Sizeof(values[0]))
}

// OfOne is the span of one value.
func OfOne[T any](value *T) Span { return spanAt(unsafe.Pointer(value), unsafe.Sizeof(*value)) }

func spanAt(start unsafe.Pointer, size uintptr) Span {
	first, last := Span(uintptr(start))>>lineShift, Span(uintptr(start)+size-1)>>lineShift
	return first<<countBits | min(last-first+1, maxLines)
}

func (s Span) first() Span { return s >> countBits }
func (s Span) end() Span   { return s.first() + s&(1<<countBits-1) }

// Footprint lists the memory that something uses, so that it can be fetched
// without following pointers through memory that has yet to arrive.
type Footprint struct {
	Spans [47]Span
	count int
}

// Add lists more memory, as far as there is room.
func (f *Footprint) Add(spans ...Span) {
	for _, s := range spans {
		if s == 0 {
			continue
		}
		if f.count > 0 {
			if last := &f.Spans[f.count-1]; last.first() <= s.first() && s.first() <= last.end() && s.end()-last.first() <= maxLines {
				*last = last.first()<<countBits | (max(last.end(), s.end()) - last.first())
				continue
			}
		}
		if f.count < len(f.Spans) {
			f.Spans[f.count] = s
			f.count++
		}
	}
}
