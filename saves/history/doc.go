// Package history is a run's record of births, deaths and censuses, in SQLite.
//
//   - Open one: Open. Package runs does so, and keeps it in step with the checkpoints.
//   - Read it: History.Life, History.EachLife, History.Censuses, History.Journal and their kin.
//   - Recover a genome, or trace a gene: History.Genome and History.GeneOrigin.
//   - Tell whose it is: History.Owner and History.Seal.
//   - Write to it: History.Add, and History.Rewind to go back to a checkpoint.
package history
