package text_test

import (
	"fmt"

	"savannah/genome/text"
)

func Example() {
	g, err := text.Unmarshal([]byte(`
[[reaction]]
equation = "Starch -> 2 glucose"
rate = "30 ticks"`))
	if err != nil {
		panic(err)
	}
	fmt.Printf("%s", text.Marshal(g))
	// Output:
	// # A Savannah genome. Genes load in the order written.
	// format = 1
	//
	// [[reaction]]
	// each = [
	//   { equation = "starch -> 2 glucose", rate = "27 ticks" },
	// ]
	//
	// [end] # shows that the file is whole
}
