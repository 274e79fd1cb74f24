// Package runs keeps a run in its folder, as checkpoints and a history.
//
//   - Keep a run: Create or Open, then Folder.Save.
//   - Start one from an earlier day of another: Snapshot.Fork.
//   - Look at a run, even a live one: Read, then its Snapshot.
//   - Take a creature out of a run, even a dead one: Snapshot.Find and Snapshot.Individual.
//
// A checkpoint's value is a list of three: its label, the run's state, and state_hash, which
// is the first 16 bytes of the SHA-256 of the state's msgpack.
//
// A save commits the new history in one transaction, and then writes a checkpoint under a
// draft name, syncs it and gives it its number. History rows are only ever added, and the
// checkpoint records the length of each table. Opening a run removes any rows past those
// lengths, which the run writes again as it lives through the same days. Read takes no
// lock, and ignores such rows.
//
// A run's checkpoints and history share a random identity, and each checkpoint holds a digest
// of the history's last rows. A run from 0.1.0 has neither until it is continued, so its
// history is known by its content. The last checkpoint before a history was begun again is
// kept, in case the old history turns up.
package runs
