// Package islands breeds by nature in several savannahs that trade migrants.
//
//   - Breed: New, with a plan that has Islands, or Resume from a Run's State.
//   - Share out the work: Run.UseExecutor. Each Job is one island's life from
//     one migration to the next.
//   - Send a savannah alone to an Executor: Lend.
//   - Look at a living creature: Run.Home.
package islands
