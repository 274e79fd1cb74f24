// Package history is a run's record of births, deaths and censuses, in SQLite.
//
//   - Open one: Open. Package runs does so, and keeps it in step with the checkpoints.
//   - Read it: History.Life, History.EachLife, History.Censuses, History.Journal and their kin.
//   - Recover a genome, or trace a gene: History.Genome and History.GeneOrigin.
//   - Tell whose it is: History.Owner and History.Seal.
//   - Write to it: History.Add, and History.Rewind to go back to a checkpoint.
//
// A hatchling's genome is kept as a difference, which package delta lays out. It is also kept
// whole for founders, adopted creatures, champions of trials, and each child whose generation
// is in a later block of 64 than a parent's. The first whole genome is plain bytes, and the
// others are compressed by zstd with those as the dictionary. A journal row of an adoption
// holds the creature's file, or else its genome.
package history
