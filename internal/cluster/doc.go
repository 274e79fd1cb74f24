// Package cluster shares a run's work among machines. A NATS JetStream server
// does the queueing, acknowledgement and redelivery.
//
//   - Reach the server: Dial.
//   - Hand out work: NewCoordinator, which is an Executor.
//   - Do it: Worker.Serve, which gives each job to a population.Runner.
//
// A job's result depends on the job alone, so doing one twice is harmless and
// the first result to arrive is the one used. docs/cluster.md has the rest.
package cluster
