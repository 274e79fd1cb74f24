package populationtest_test

import (
	"fmt"
	"log"

	"savannah/population/populationtest"
	"savannah/population/wild"
)

func Example() {
	run, err := wild.New(populationtest.Plan(2), 1)
	if err != nil {
		log.Fatal(err)
	}
	defer run.Close()
	populationtest.Live(run, 1)
	fmt.Println("days:", run.Progress().Days)
	// Output: days: 1
}
