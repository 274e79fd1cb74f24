package cache

import (
	"testing"
	"unsafe"
)

func TestReadTouchesEveryLineAndNothingOutside(t *testing.T) {
	const lines = 4
	var memory [lines * lineBytes]uint8
	for i := range memory {
		memory[i] = 1 << (i / lineBytes)
	}
	for first := range memory {
		var want uint8
		for size := 0; first+size < len(memory); size++ {
			if got := read(unsafe.Pointer(&memory[first]), uintptr(size)); got != want {
				t.Fatalf("%d bytes from %d touch the lines %04b, want %04b", size, first, got, want)
			}
			want |= memory[first+size]
		}
	}
}
