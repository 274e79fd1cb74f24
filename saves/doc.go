// Package saves reads and writes the files that users share.
//
//   - Read any genome, egg or creature file: Load and Decode.
//   - Write one: WriteGenome, WriteEgg and WriteCreature.
//   - Read a world's settings: LoadSettings. MarshalSettings writes them.
//   - Write any file whole or not at all: WriteFile.
//
// Below it, package runs keeps a run in a folder, history is the run's
// database, tables writes CSV and Newick, and envelope is the binary container.
// Package versions has the form of each version and its upgrade, in package form's terms.
package saves
