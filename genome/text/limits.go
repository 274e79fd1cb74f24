package text

import (
	"fmt"
	"slices"
	"strings"

	"savannah/genome"
)

// MaxBytes is the size of the largest text that is read.
const MaxBytes = 8 << 20

// Bounds, far above any real use, that keep reading linear in time and memory.
const (
	maxMarks = 500_000 // signs that cost the parser a node each
	maxKeys  = 512     // in one table
	maxKey   = 64
	maxValue = 512 // but for bytes in hexadecimal, unless a list of genes shares them
)

// CheckSize says so if a text is too large for Unmarshal.
func CheckSize(data []byte) error {
	marks := 0
	for _, c := range data[:min(len(data), MaxBytes)] {
		if strings.IndexByte(",.=[", c) >= 0 {
			marks++
		}
	}
	if len(data) > MaxBytes || marks > maxMarks {
		return fmt.Errorf("%w: its text passes the limit of %d MB or %d values; keep it as a .gen file", genome.ErrTooLarge, MaxBytes>>20, maxMarks)
	}
	return nil
}

// admit checks that a table has room for a setting.
func (t *table) admit(key string, s setting) error {
	if len(t.settings) == maxKeys {
		return errorAt(s.line, "no gene has as many as %d keys; look above for a missing [[kind]] line", maxKeys)
	}
	if len(s.text) > maxValue && !slices.Contains([]string{"tail", "bytes", "extra"}, key) {
		return errorAt(s.line, "this value is longer than the limit of %d characters; shorten it", maxValue)
	}
	t.settings[key] = s
	return nil
}
