// Package art draws everything that Savannah shows, in code and without a display.
//
//   - A creature's picture for a file or a report: [Portrait], [EggPortrait].
//   - A creature in motion: [Figure.Draw], with a [Pose] from an [Act], and a [Face].
//   - The land: [Ground], and [Sceneries] for what stands on it.
//   - Animals, what the hand carries, and small pictures of any: [Animals], [Items], [Thumbnail].
//   - Panels: [Brush.RoundBox], [Brush.Text], [Icons], [Hands].
//   - Composing: a [Brush] stamps each [Sprite] onto a [Picture], which the window
//     shows or [Picture.Render] turns into an image.
package art
