// Package lab answers questions about a genome by hatching it.
//
//   - What is wrong with it: [Check], which also finds the change from a [Relative] that did it.
//   - Which of its genes a limit silences: [PastLimits].
//   - What each of its differences from another is worth: [Assay].
//   - What is in force at one stage: [Expressed].
package lab
