// Package form writes down the layout of saved msgpack apart from the Go types
// that fill it, and carries values from one layout to the next.
//
//   - Read or print a form: Parse and Form.String.
//   - See that a value fits one: Check. Compare two types: Differences.
//   - Say how a form became the next: a Step for each change, given to NewUpgrade.
//   - Read a value of an older version: Chain.Decode.
//   - Work out the form of Go types: package formtest.
package form
