// Package form writes down the layout of saved msgpack apart from the Go types
// that fill it, and carries values from one layout to the next.
//
//   - Read or print a form: Parse and Form.String.
//   - See that a value fits one: Check. Compare two types: Differences.
//   - Say how a form became the next: a Step for each change, given to NewUpgrade.
//   - Read a value of an older version: Chain.Decode.
//   - Work out the form of Go types: package formtest.
//
// A form's text reads as follows:
//
//	record Body         a msgpack map; each line below it is a key and a type,
//	                    and an optional key may be left out, and is then zero
//	tuple Square        a msgpack list of the fields below it, in order
//	enum Terrain        a number, with the name that each value stands for
//	[]T, *T, [string]T  a list, a single value and a map by text; each may be nil
//	[4]T, [Sense]T      a list of exactly four, or of one for each value of an
//	                    enumeration; one of uint8 is a run of bytes
package form
