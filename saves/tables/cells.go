package tables

import (
	"strconv"
	"strings"
	"unicode"
)

func whole[T ~int | ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

// textCell keeps a spreadsheet from running a user's text as a formula.
func textCell(text string) string {
	if strings.IndexAny(strings.TrimLeftFunc(text, unicode.IsSpace), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

func decimal(v float64) string { return strconv.FormatFloat(v, 'g', 6, 64) }
