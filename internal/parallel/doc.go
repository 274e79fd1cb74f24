// Package parallel shares short loops among a fixed set of workers, with
// barriers cheap enough to cross several times in a millisecond.
//
//   - Start and stop workers: [NewPool], [Pool.Close].
//   - Run a loop on them: [Pool.Run].
package parallel
