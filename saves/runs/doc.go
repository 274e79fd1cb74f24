// Package runs keeps a run in its folder, as checkpoints and a history.
//
//   - Keep a run: Create or Open, then Folder.Save.
//   - Start one from an earlier day of another: Snapshot.Fork.
//   - Look at a run, even a live one: Read, then its Snapshot.
//   - Take a creature out of a run, even a dead one: Snapshot.Find and Snapshot.Individual.
package runs
