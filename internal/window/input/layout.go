package input

import "unicode"

// LayoutKey is the Key for a key that the user's layout names one way and a US keyboard another.
// The layout's name counts, as on Dvorak, unless no shortcut could have it, as on Russian.
func LayoutKey(named, onUS rune) Key {
	if named > unicode.MaxASCII || named < ' ' {
		named = onUS
	}
	return Key(unicode.ToLower(named))
}
