// Package genometest supplies genomes to tests.
//
//   - One of our own, with a gene of every kind: [Sample], [SampleText]. The same
//     for Creatures 1: [Norn], which [Export] wraps as the game would.
//   - From text: [FromText], after any [Edit].
//   - At random: [Mutants], [Rand]. At length: [Repeated].
//   - The game's own, where they are at hand: [Real], [RealFile], [RealFiles].
package genometest
