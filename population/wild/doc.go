// Package wild breeds by nature: a population lives, mates and evolves in one
// shared savannah.
//
//   - Breed: New, or Resume from a Run's State.
//   - Watch or join in: Run.Step, Run.World, Run.Members, Run.Inhabitant,
//     Run.Unhatched and Run.Rename.
//   - Move creatures between runs: Run.Copy and Run.Adopt. Run.Invite adds a
//     hand-built mind.
//   - Be one island of several: NewIsland, ResumeIsland, Run.Emigrate and Run.Immigrate.
//   - See whether breeding has worked: Contest and Compare.
//
// The rules for species, sweeps and champions are in docs/life-cycle.md.
package wild
