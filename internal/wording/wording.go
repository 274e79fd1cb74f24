// Package wording writes counts for people to read, in the same way everywhere.
package wording

import (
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
