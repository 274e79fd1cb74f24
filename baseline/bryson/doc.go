// Package bryson holds Bryson's reactive plan (2008), with a [Latch] on its needs
// and, if wanted, Tanguy's emotions.
//
// The plan is ours, and so are the emotions, their numbers and their effects: fear shortens
// the time between scans and puts needs off, anger presses them, and a good mood relaxes them.
package bryson
