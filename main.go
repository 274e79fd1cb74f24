// Savannah breeds, trains and scores artificial creatures.
package main

import (
	"os"

	"savannah/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
