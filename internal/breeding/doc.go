// Package breeding keeps the run in a folder going, and writes its report.
//
//   - See that a plan can be started: Check.
//   - Advance it until a limit, saving as it goes: Loop.Run.
//   - Write its best genomes and its page: WriteReport.
package breeding
