package textfile

import "bytes"

// lowerBareWords puts in lower case what lies outside strings and comments, for
// the parser would refuse TRUE or 0XFF. A string must wait until it is parsed,
// since \U and \u are different escapes.
func lowerBareWords(text []byte) {
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '#':
			at = lastOf(text, at+1, []byte("\n"), false)
		case c == '"' || c == '\'':
			quote := text[at : at+1]
			if bytes.HasPrefix(text[at:], []byte{c, c, c}) {
				quote = text[at : at+3]
			}
			at = lastOf(text, at+len(quote), quote, c == '"')
			// A long string may end in quotation marks of its own.
			for len(quote) > 1 && at+1 < len(text) && text[at+1] == c {
				at++
			}
		case 'A' <= c && c <= 'Z':
			text[at] += 'a' - 'A'
		}
	}
}

// lastOf is the place of the last byte of the next closing, or past the text's end.
func lastOf(text []byte, at int, closing []byte, escapes bool) int {
	for ; at < len(text) && (text[at] != closing[0] || !bytes.HasPrefix(text[at:], closing)); at++ {
		if escapes && text[at] == '\\' {
			at++
		}
	}
	return at + len(closing) - 1
}
