package packed_test

import (
	"bytes"
	"fmt"
	"log"

	"savannah/internal/packed"
)

func Example() {
	type den struct{ X, Y int }
	var data bytes.Buffer
	if err := packed.Encode(&data, []den{{3, 4}}); err != nil {
		log.Fatal(err)
	}
	var dens []den
	err := packed.Decode(data.Bytes(), &dens)
	fmt.Println(dens, err)

	// These five bytes open a list of two thousand million.
	fmt.Println(packed.Decode([]byte("\xdd\x7f\xff\xff\xff"), &dens))
	// Output:
	// [{3 4}] <nil>
	// it claims far more than it holds
}
