// Package speaker plays the desktop window's sounds: through PulseAudio or PipeWire on Linux, which needs no
// C library, and through the system's own interface elsewhere.
package speaker

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"
)

// latency is how much sound the system holds ready.
const latency = 60 * time.Millisecond

// Speaker mixes sounds into one endless stream of 16-bit samples, low byte first.
type Speaker struct {
	Rate int // samples a second

	opening sync.Once
	mutex   sync.Mutex
	playing [][]int16 // what is left of each
}

// mostAtOnce also bounds what piles up on a machine that has no sound.
const mostAtOnce = 8

// Play starts a sound, and does not wait. The first one opens the device; without one, the game is silent.
func (s *Speaker) Play(samples []int16) {
	s.opening.Do(func() { go func() { _ = stream(s) }() })
	s.add(samples)
}

func (s *Speaker) add(samples []int16) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.playing = append(s.playing[max(len(s.playing)+1-mostAtOnce, 0):], samples)
}

// Read gives the device the next part of the stream.
func (s *Speaker) Read(out []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	count := len(out) / 2
	for i := range count {
		sum := 0
		for _, samples := range s.playing {
			if i < len(samples) {
				sum += int(samples[i])
			}
		}
		binary.LittleEndian.PutUint16(out[2*i:], uint16(min(max(sum, math.MinInt16), math.MaxInt16)))
	}
	for i, samples := range s.playing {
		s.playing[i] = samples[min(count, len(samples)):]
	}
	s.playing = slices.DeleteFunc(s.playing, func(samples []int16) bool { return len(samples) == 0 })
	return 2 * count, nil
}
