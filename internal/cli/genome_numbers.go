package cli

import (
	"github.com/spf13/cobra"

	"savannah/genome"
)

// geneNumbers are genes by the numbers that every command prints: their places in the file, from 1.
type geneNumbers []int

func (n *geneNumbers) addFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().IntSliceVar((*[]int)(n), "gene", nil, usage+", by `NUMBERS` such as 12,497")
}

// places counts from 0. It is nil if no gene was asked for.
func (n *geneNumbers) places(in ...*genome.Genome) (places []int, err error) {
	last := 0
	for _, g := range in {
		last = max(last, g.Len())
	}
	for _, number := range *n {
		if number < 1 || number > last {
			return nil, usagef("there is no gene %d; they run from 1 to %d", number, last)
		}
		places = append(places, number-1)
	}
	return places, nil
}
