//go:build purego || !(amd64 || arm64)

package cache

// Fetch does nothing, since Go alone cannot ask for memory without waiting for it.
func Fetch([]Span) {}
