package genometest_test

import (
	"fmt"

	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/genome/text"
)

// In a property test, draw from the generator instead of asking for an example.
func ExampleMutants() {
	sample, err := text.Unmarshal([]byte(genometest.SampleText))
	if err != nil {
		panic(err)
	}
	mutant := genometest.Mutants(sample).Example(1)
	fmt.Println("mutated:", genome.Distance(sample, mutant) > 0, "savannah:", mutant.Savannah())
	// Output: mutated: true savannah: true
}
