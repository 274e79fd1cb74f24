// Package brain grows a lobed neural network from expressed genes and runs it.
// The equations, in running order, are in docs/brain.md.
//
//   - Grow one: [New], then [Brain.Wire] at each stage of life.
//   - Run it: write [Lobe.State], call [Brain.Tick], read [Lobe.Output].
//     [Lobe.Bar] keeps impossible choices from winning.
//     In a crowd, fetch [Brain.Footprint] ahead.
//   - Join it to chemistry: [Brain.ReceptorLocus], [Brain.EmitterLocus].
//   - Dream: [Brain.Reset], some ticks, [Brain.Consolidate].
//   - Make a control that cannot learn: [Brain.SetLearning].
//   - Copy or save it: [Brain.Clone], [Brain.State], [Brain.Restore].
//   - Look inside: [Brain.DendritesOf], [Brain.LinksOf], [Brain.CopiedFrom],
//     [Brain.LinkSignal], [Lobe.Gene], [Brain.Neurons], [Brain.Dendrites].
package brain
