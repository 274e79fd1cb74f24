// Package lab answers questions about a genome by hatching it.
//
//   - What is wrong with it: [Check], which also finds the change from a [Relative] that did it.
//   - Which of its genes a limit silences: [PastLimits].
//   - What each of its differences from another is worth: [Assay].
//   - What is in force at one stage: [Expressed].
//
// Check tries up to four differences alone, and halves a longer list, so ten trials find
// one change among 512. To explain an unhealthy genome it also raises a male and a female
// on scripted senses, where they are fed, warm and safe, and lists any organ that fails:
// a lost lobe, digestion, vigour, growth, learning, ageing, fertility, or acting at all.
package lab
