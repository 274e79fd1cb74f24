// Package textfile reads text as people save it, in any letter case and with
// any byte order mark.
//
//   - Bytes to text: [Decode].
//   - The keys of a TOML file, in order and with their lines: [NewTOML], then [TOML.Walk].
package textfile

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte order mark, and follows one that says UTF-16.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
