// Package study breeds several treatments on the same seeds, and compares them.
// docs/study.md describes its file.
//
//   - Read a study's file: [Load], or [Parse] for its text alone.
//   - Carry it out, or carry it on: [Runner.Run].
//   - Compare the treatments: [Results.Compare].
//   - Write the table and the page: [Results.Write].
package study
