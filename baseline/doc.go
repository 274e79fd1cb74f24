// Package baseline holds the hand-built minds that a creature has to beat: the
// action-selection mechanisms that Tyrrell compared, Bryson's reactive plan, Ho's
// three architectures, Halperin's pools, Donnart and Meyer's planner, and
// evolved programs.
//
//   - Find one by name: [Named], [Has], [Names], [Kinds].
//   - Make one with settings of your own: [POSH] or [BarePOSH] with a [Latch]; free
//     flow by the [Weights.Name] of changed [DefaultWeights].
//   - Repeat a task with one that learns its way: [NewPlanner], [Planner.SetDown].
//   - Read, write and breed expression trees: [ParseProgram], [RandomProgram], [Program].
//   - Watch one think: [Mechanism], [Activation].
//   - Compare with the thesis: [Published], [ThesisWorlds], [ThesisLives].
//
// Each gives the same actions for the same seed and senses on any processor.
package baseline
