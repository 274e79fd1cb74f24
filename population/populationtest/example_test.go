package populationtest_test

import (
	"fmt"
	"log"

	"savannah/population/populationtest"
	"savannah/population/wild"
)

func Example() {
	wild, err := wild.New(populationtest.Plan(2), 1)
	if err != nil {
		log.Fatal(err)
	}
	defer wild.Close()
	populationtest.Live(wild, 1)
	fmt.Println("days:", wild.Progress().Days)
	// Output: days: 1
}
