package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome/explain"
)

type inheritedGene struct {
	Place  int            `json:"place,omitempty"`
	Kind   string         `json:"kind"`
	ID     uint16         `json:"id"`
	From   explain.Source `json:"from"`
	Effect explain.Effect `json:"effect,omitempty"`
	Words  string         `json:"words"`
}

func printFamily(cmd *cobra.Command, history []explain.Inheritance) error {
	result := struct {
		From      map[explain.Source]int `json:"from"`
		Mutations []inheritedGene        `json:"mutations"`
		Genes     []inheritedGene        `json:"genes"`
	}{map[explain.Source]int{explain.Mother: 0, explain.Father: 0, explain.Either: 0, explain.Neither: 0}, []inheritedGene{}, []inheritedGene{}}
	for _, in := range history {
		gene := inheritedGene{in.Place + 1, in.Gene.Kind.String(), in.Gene.ID, in.Source, in.Effect, in.Words}
		if in.Effect != "" {
			result.Mutations = append(result.Mutations, gene)
		}
		if in.Place != explain.Nowhere {
			result.Genes = append(result.Genes, gene)
			result.From[in.Source]++
		}
	}
	return printResult(cmd, result, func(w *strings.Builder) {
		fmt.Fprintf(w, "Of the child's %d genes, %d are its mother's, %d its father's, %d could be either's and %d are neither's.\n",
			len(result.Genes), result.From[explain.Mother], result.From[explain.Father], result.From[explain.Either], result.From[explain.Neither])
		var last explain.Source
		for _, gene := range result.Genes {
			if gene.From != explain.Mother && gene.From != explain.Father {
				continue
			}
			if gene.From != last {
				fmt.Fprintf(w, "\nFrom the %s\n", gene.From)
			}
			last = gene.From
			fmt.Fprintf(w, "%5d  %-13s  %s\n", gene.Place, gene.Kind, gene.Words)
		}
		fmt.Fprintf(w, "\nMutations: %d\n", len(result.Mutations))
		for _, gene := range result.Mutations {
			place := ""
			if gene.Place > 0 {
				place = strconv.Itoa(gene.Place)
			}
			fmt.Fprintf(w, "%5s  %-13s  %s: %s\n", place, gene.Kind, gene.Effect, gene.Words)
		}
	})
}
