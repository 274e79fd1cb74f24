package wording_test

import (
	"fmt"

	"savannah/internal/wording"
)

func ExampleCount() {
	for _, lives := range []int64{0, 1, 1200} {
		fmt.Println(wording.Count(lives, "life", "lives"))
	}
	// Output:
	// 0 lives
	// 1 life
	// 1,200 lives
}
