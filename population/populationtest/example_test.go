package populationtest_test

import (
	"fmt"
	"log"

	"savannah/population"
	"savannah/population/populationtest"
)

func Example() {
	wild, err := population.NewWild(populationtest.Plan(2), 1)
	if err != nil {
		log.Fatal(err)
	}
	defer wild.Close()
	populationtest.Live(wild, 1)
	fmt.Println("days:", wild.Progress().Days)
	// Output: days: 1
}
