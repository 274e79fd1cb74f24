// Package baseline is the registry of the hand-built minds that a creature has to beat.
//
//   - Find one by name: [Named], [Has], [Names], [Kinds].
//   - Compare with the thesis: [Published], [ThesisWorlds], [ThesisLives].
//   - Make one with settings of your own: the packages tyrrell, bryson, ho, animat and program, below this one.
//   - Watch one think: the package mechanism.
//   - Add one: write it in its author's package, and give it a row in registry.go.
//
// Each gives the same actions for the same seed and senses on any processor.
package baseline
