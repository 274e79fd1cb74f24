// Package training trains creatures with pets and slaps, as a person at the
// window would, and measures what they learn against untrained twins.
//
//   - Name a lesson: [ParseLesson], [Deed.When], [Deeds], [Cues].
//   - Take a class and its twins through a [Course]: [Class.Train], on [Adults] or [Copies].
//   - Try one lesson quickly: [Class.Effect].
//   - Teach and measure in some other way: [Class.Each], [Pupil.Attend], [Pupil.Taken].
//
// Below it, coursefile reads a course from a file, and exam holds the exam.
//
// A staging keeps other urges out of the lesson. Food is one morsel that looks as rich as the
// best plant, and another creature is fertile only if it is to be courted. The pupil is a little
// thirsty only in a lesson about water, and warm only in one about shade. Its food stores are at
// 0.40 to 0.44 if hungry, 0.58 to 0.62 if sated, and otherwise anywhere between. The sky stands
// still in full light, and company and cover go with the pupil. Food, water and a mate are
// taken away once the deed is done.
package training
