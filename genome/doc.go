// Package genome reads, expresses and breeds byte-string genomes: those of
// Creatures 1, and those that add the savannah's genes. docs/genetics.md tells
// how they work and docs/format-gen.md gives the bytes.
//
//   - Read one: [Parse], [ParseExport]. Write it: [Genome.File], [Genome.Bytes].
//     Name it: [Genome.ID]. Spot it: [Recognise], [IsExport].
//   - See what its tag gives it: [Genome.Meanings]. Move it to a later one: [Genome.Lift].
//   - Grow a creature from it: [Genome.Express] at each stage, [Genome.Looks],
//     [Genome.BrainLayout].
//   - Breed: [Cross] with some [Rates]; follow a [Mutation] with [Genome.Carries];
//     tell species apart with [Distance].
//   - Edit: [Genome.Genes], [Gene.Value], [Gene.WithValue], [NewGene], then
//     [Genome.With]; or [Genome.WithLooks]. Start afresh: [Assemble].
//
// Below it, text is the TOML form, names is the vocabulary, explain puts genes and
// differences into words, and genometest supplies genomes to tests.
package genome
