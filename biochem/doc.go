// Package biochem runs a creature's chemistry: 256 chemicals, the reactions
// between them, and the emitters and receptors that join them to brain and
// body. The equations, in running order, are in docs/brain.md.
//
//   - Make one: [New], then [Chemistry.Express] at each stage of life.
//   - Run it: [Chemistry.Add] doses, call [Chemistry.Tick], read Levels.
//   - Copy or save it: [Chemistry.Clone], [Chemistry.State], [Chemistry.Restore].
//   - Look inside: [Chemistry.Receptors], [Chemistry.Emitters], [Chemistry.Reactions].
package biochem
