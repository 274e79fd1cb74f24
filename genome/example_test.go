package genome_test

import (
	"fmt"
	"math/rand/v2"

	"savannah/genome"
)

func Example() {
	start := genome.NewGene(&genome.Concentration{Chemical: genome.Glucose, Amount: 100})
	parent, err := genome.Assemble(genome.Untagged, []genome.Gene{start}, "")
	if err != nil {
		panic(err)
	}
	child, mutations := genome.Cross(parent, parent, genome.Rates{Point: 0.3}, rand.New(rand.NewPCG(1, 2)))
	fmt.Println(len(mutations), genome.Distance(parent, child))
	fmt.Println(parent.Express(genome.Female, genome.Baby).Concentrations)
	// Output:
	// 1 1
	// [{58 100}]
}
