// Package watch raises two groups of genomes side by side, and says what one does differently.
//
//   - Raise pairs of groups in fresh worlds: Raise.
//   - Put a pair's clear differences into words: Result.Differences.
//   - See how a group spends its day, and what it eats: Side.
//   - Notice something more: add a row to habits or to lifelongs.
package watch
