//go:build !purego && (amd64 || arm64)

package cache

// Fetch asks for the lines of some spans, up to the first that is empty, and does not wait for them.
//
//go:noescape
func Fetch(spans []Span)
