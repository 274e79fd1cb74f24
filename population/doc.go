// Package population breeds and scores creatures.
//
//   - Breed: fill in a Plan for NewWild or stud.Start, each of which is a Run, or
//     ResumeWild from its State. What happens in it comes out as a Chronicle.
//   - Breed on islands: give the Plan some Islands, and call NewArchipelago.
//   - Share out the work: hand any Crew to a Run that is an Employer.
//   - Watch or join in: NewWild, Wild.Step, Wild.World, Wild.Members,
//     Wild.Inhabitant, Wild.Unhatched and Wild.Rename.
//   - Move creatures between runs: Wild.Copy and Wild.Adopt. Wild.Invite adds a
//     hand-built mind.
//   - Score minds in lone lives: Runner.Score with a Trial for each Candidate,
//     then NewScorecard, or a Measure such as FitnessIn the world.
//   - See whether breeding has worked: Contest and Compare.
//
// The rules for species, sweeps and champions are in docs/life-cycle.md.
package population
