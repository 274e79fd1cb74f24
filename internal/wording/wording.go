// Package wording writes counts and names for people to read, in the same way everywhere.
package wording

import (
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"golang.org/x/exp/constraints"
)

// Number separates the thousands, as in "1,200".
func Number[N constraints.Integer](n N) string { return humanize.Comma(int64(n)) }

// Count is a number with its noun, as in "1 day" and "1,200 days".
func Count[N constraints.Integer](n N, singular, plural string) string {
	return Number(n) + " " + english.PluralWord(int(n), singular, plural)
}

// Slug makes a user's name fit for a file: its letters and digits in lower case, as in "my-pet-2".
func Slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}
