// Package cache brings memory into the processor's cache ahead of its use.
//
// In a large population a creature has left the cache by its next turn, and
// its step would wait for each line in turn. Reading one byte of every line
// first lets those waits overlap. Plain reads do this as well as prefetch
// instructions, and on every processor.
package cache

import "unsafe"

const lineBytes = 64

// Warm reads every line of a slice, which nothing may be writing.
func Warm[T any](values []T) {
	if len(values) > 0 {
		read(unsafe.Pointer(&values[0]), uintptr(len(values))*unsafe.Sizeof(values[0]))
	}
}

// WarmOne reads every line of one value, which nothing may be writing.
func WarmOne[T any](value *T) { read(unsafe.Pointer(value), unsafe.Sizeof(*value)) }

// read is kept out of line so that the compiler cannot see its result is unused.
//
//go:noinline
func read(start unsafe.Pointer, size uintptr) (seen uint8) {
	bytes := unsafe.Slice((*uint8)(start), size)
	for i := uint(0); i < uint(len(bytes)); i += lineBytes {
		seen |= bytes[i]
	}
	if len(bytes) > 0 {
		seen |= bytes[len(bytes)-1] // the start need not begin a line
	}
	return seen
}
