package brain

import (
	"savannah/brain/internal/column"
	"savannah/genome"
)

// rates holds each code's ticks and share, since every lobe and tract asks on every tick.
var rates = func() (table [256]struct {
	tickMask uint32
	keep     column.Keep
}) {
	for code := range table {
		table[code].tickMask, table[code].keep = genome.Rate(code).TickMask(), column.Keep(genome.Rate(code).Keep())
	}
	return table
}()

// keepAt is what a rate leaves on one tick.
func keepAt(code uint8, tick uint32) column.Keep {
	if rate := &rates[code]; ^tick&rate.tickMask == 0 {
		return rate.keep
	}
	return column.KeepAll
}
