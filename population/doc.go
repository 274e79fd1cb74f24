// Package population holds what every way of breeding shares, and scores minds.
//
//   - Describe a run: a Plan, with Settings from SettingsFor.
//   - Carry it out: package wild, islands or trial, each of which gives a Run.
//     What happens in it comes out as Records, and where it stands as Progress
//     and Standings.
//   - Take a creature out of a run or put one in: Individual.
//   - Score minds in lone lives: Runner.Score with a Trial for each Candidate, or
//     Runner.Live for a mind of your own; then NewScorecard, or a Measure such as
//     FitnessIn the world.
//
// Package training teaches creatures, and package programs evolves programs.
package population
