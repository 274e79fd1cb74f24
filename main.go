// Savannah breeds, trains and scores artificial creatures.
package main

import (
	"os"

	"savannah/internal/cli"
	"savannah/internal/garbage"
)

func main() {
	garbage.Pace()
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
