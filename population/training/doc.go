// Package training trains creatures with pets and slaps, as a person at the
// window would, and measures what they learn against untrained twins.
//
//   - Name a habit: [ParseDeed], [Deeds].
//   - Train a class and its twins: [Course.Run], on [Adults] or [Copies].
//   - Work with one creature: [Course.Teach], [Course.Habit], [Course.LiveAlone].
package training
