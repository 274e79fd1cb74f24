// Package saves reads and writes everything that Savannah keeps on disk.
//
//   - Read any genome, egg or creature file: Load and Decode.
//   - Write one: WriteGenome, WriteEgg and WriteCreature.
//   - Read a world's settings: LoadSettings. MarshalSettings writes them.
//   - Keep a run in a folder: CreateRun or OpenRun, then Folder.Save.
//   - Look at a run, even a live one: ReadRun, then its Snapshot and History.
//   - Take a creature out of a run: Snapshot.Find and Snapshot.Individual.
//   - Write scored lives as CSV: WriteLives.
//   - Add a format: Envelope for a versioned, checksummed value, and WriteFile to
//     write it whole or not at all.
package saves
