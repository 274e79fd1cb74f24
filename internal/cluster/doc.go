// Package cluster shares a run's work among machines. A NATS JetStream server
// does the queueing, acknowledgement and redelivery.
//
//   - Reach the server: Dial.
//   - Hand out work: NewCoordinator, which is an Executor.
//   - Do it: Worker.Serve, which gives each job to a population.Runner.
//
// A job's result depends on the job alone, so doing one twice is harmless and
// the first result to arrive is the one used. docs/cluster.md is the manual.
//
// These are on the server:
//
//   - The stream SAVANNAH_JOBS, of savannah.jobs.ENGINE.SESSION.N, is a work queue with one
//     consumer for each engine, from which each core pulls a job at a time.
//   - The stream SAVANNAH_RESULTS, of savannah.results.SESSION.N, has a consumer for each
//     coordinator. A job is acknowledged once its result is here.
//   - The object store SAVANNAH_STATE holds any job or result of over 64 KB. These go in chunks
//     on a second connection, so that signs of life never queue behind them.
//   - The subject savannah.roll has a roll call each second, which tells a coordinator how
//     many cores there are. It keeps two jobs out for each.
//
// Jobs and results are envelopes named parcel. A job is one island's life between two
// migrations, or from 4 to 256 lives: half of one core's share of those that are left, so
// that all finish together. An engine's name is the version that Go stamped on the program,
// the version of the messages, and a hash of a life of each built-in mind and a day on a
// tiny island.
package cluster
