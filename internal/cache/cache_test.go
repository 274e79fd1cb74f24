package cache

import (
	"bytes"
	"testing"
	"unsafe"
)

func TestAFootprintCoversWhatWasAddedAndNoOtherLine(t *testing.T) {
	memory := make([]uint8, 1024)
	lineOf := func(i int) Span { return Span(uintptr(unsafe.Pointer(&memory[i]))) >> lineShift }
	for first := 0; first < 200; first += 7 {
		for second := 0; second < 700; second += 13 {
			var f Footprint
			f.Add(Of(memory[first:first+150]), Of(memory[:0]), Of(memory[second:second+65]))
			Fetch(f.Spans[:])
			want := map[Span]bool{}
			for i := range memory {
				want[lineOf(i)] = want[lineOf(i)] || first <= i && i < first+150 || second <= i && i < second+65
			}
			for line, wanted := range want {
				covers := func(s Span) bool { return s.first() <= line && line < s.end() }
				if got := covers(f.Spans[0]) || covers(f.Spans[1]); got != wanted || f.Spans[2] != 0 {
					t.Fatalf("with parts at %d and %d, line %d is covered: %v", first, second, line-lineOf(0), got)
				}
			}
		}
	}
}

func TestJoiningPagesChangesNoContent(t *testing.T) {
	memory := bytes.Repeat([]byte("savannah"), 1<<19)
	var r Region
	r.JoinPages() // an empty one
	r.Include(Of(memory[len(memory)-1:]))
	r.Include(Of(memory[:1]))
	r.JoinPages()
	if size := int(r.end - r.first); size < len(memory) || size > len(memory)+2<<lineShift {
		t.Errorf("the region holds %d bytes, not about %d", size, len(memory))
	}
	if bytes.Count(memory, []byte("savannah")) != 1<<19 {
		t.Error("the memory has changed")
	}
}
