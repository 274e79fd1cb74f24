// Package programs evolves the mind called program by genetic programming:
// expression trees live lone lives, and the fitter swap and mutate subtrees.
//
//   - Evolve one: [Settings.Evolve], from [DefaultSettings].
//   - Follow its progress: [Generation].
//   - Make a control with the same number of lives: [Settings].Blind.
//
// The trees themselves are [program.Program].
package programs
