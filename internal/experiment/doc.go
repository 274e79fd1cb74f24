// Package experiment repeats the experiments of the papers on our engine, and
// judges each published finding by a rule that is fixed in the code.
//
//   - Find and run one: [All], [Named], [Experiment.Run].
//   - Show what came of it: [Result.Describe], [Result.Draw].
//
// Each experiment has a file of its own.
package experiment
