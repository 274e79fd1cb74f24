package packedtest_test

import (
	"fmt"

	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
)

func ExampleList() {
	const one = "\x01"
	var numbers []int
	err := packed.Decode(packedtest.List(3, one), &numbers)
	fmt.Println(numbers, err)
	// Output: [1 1 1] <nil>
}
