// Package training trains creatures with pets and slaps, as a person at the
// window would, and measures what they learn against untrained twins.
//
//   - Name a lesson: [ParseLesson], [Deed.When], [Deeds], [Cues].
//   - Take a class and its twins through a [Course]: [Class.Train], on [Adults] or [Copies].
//   - Try one lesson quickly: [Class.Effect].
//   - Teach and measure in some other way: [Class.Each], [Pupil.Attend], [Pupil.Taken].
//
// Below it, coursefile reads a course from a file, and exam holds the exam.
package training
