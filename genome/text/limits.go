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
	maxSigns  = 500_000 // signs that cost the parser a node each
	maxKeys   = 512     // in one table
	maxValue  = 512     // but for the byteKeys
	maxShared = 4 << 20 // bytes that the keys shared by lists would take, were each gene to repeat them
)

// byteKeys give a genome's bytes, and so are as long as those need.
var byteKeys = []string{"tail", "bytes", "extra", "raw"}

// CheckSize says so if a text is too large for Unmarshal.
func CheckSize(data []byte) error {
	marks := 0
	for _, c := range data[:min(len(data), MaxBytes)] {
		if strings.IndexByte(",.=[{", c) >= 0 {
			marks++
		}
	}
	if len(data) > MaxBytes || marks > maxSigns {
		return fmt.Errorf("%w: its text passes the limit of %d MB or %d values; keep it as a .gen file", genome.ErrTooLarge, MaxBytes>>20, maxSigns)
	}
	return nil
}

// checkSharing keeps a short text from standing for a huge one.
func checkSharing(tables []*table) error {
	shared := 0
	for _, t := range tables {
		for key, s := range t.settings {
			shared += len(t.each) * (len(key) + len(" = \n") + len(s.text))
		}
		if shared > maxShared {
			return errorAt(t.line, "%w: the keys that its lists share would pass the limit of %d MB if each gene repeated them; "+
				"share fewer, or list fewer genes", genome.ErrTooLarge, maxShared>>20)
		}
	}
	return nil
}

// put adds a setting to a table that has room for it.
func (t *table) put(key string, s setting) error {
	if len(t.settings) == maxKeys {
		return errorAt(s.line, "no gene has as many as %d keys; look above for a missing [[kind]] line", maxKeys)
	}
	if len(s.text) > maxValue && !slices.Contains(byteKeys, key) {
		return errorAt(s.line, "this value is longer than the limit of %d characters; shorten it", maxValue)
	}
	t.settings[key] = s
	return nil
}
