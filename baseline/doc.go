// Package baseline holds the hand-built minds that a creature has to beat: the
// action-selection mechanisms that Tyrrell compared, and Bryson's reactive plan.
//
//   - Find one by name: [Named], [Has], [Names], [Kinds].
//   - Make one with settings of your own: [POSH] with a [Latch]; [FreeFlow]
//     with [Weights], from [DefaultWeights] and [WeightNames].
//   - Watch one think: [Mechanism], [Activation].
//   - Compare with the thesis: [Published], [ThesisWorlds], [ThesisLives].
//
// Each gives the same actions for the same seed and senses on any processor.
package baseline
