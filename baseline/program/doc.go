// Package program holds minds that are expression trees. [Parse] reads one, [Random]
// draws one, and [Program.Cross] and [Program.Mutate] breed them.
package program
