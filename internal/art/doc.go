// Package art draws everything that Savannah shows, in code and without a display.
//
//   - A creature's picture for a file or a report: [Portrait].
//   - A creature in motion: [Figure.Draw], with a [Pose] from an [Act], and a [Face].
//   - Composing: a [Brush] stamps each [Sprite] onto a [Picture], which the window
//     shows or [Picture.Render] turns into an image.
package art
