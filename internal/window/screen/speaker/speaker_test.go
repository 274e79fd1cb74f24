package speaker

import (
	"encoding/binary"
	"slices"
	"testing"
)

func TestSoundsAreMixedClippedAndFollowedBySilence(t *testing.T) {
	var s Speaker
	s.add([]int16{1, -2, 30000, 4})
	s.add([]int16{10, -20, 30000})
	heard := make([]int16, 6)
	for part := range slices.Chunk(heard, 2) {
		if err := binary.Read(&s, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(heard, []int16{11, -22, 32767, 4, 0, 0}) || len(s.playing) > 0 {
		t.Errorf("it played %v, and has %v left", heard, s.playing)
	}
}
