// Package screen is what passes between the game and whatever shows it: events
// one way, and a [Frame] of stamps and sounds the other. There are two back ends.
//
//   - The desktop window: [Run]. It alone needs cgo and OpenGL, and only under the build tag "window".
//   - A browser: package web.
//
// Both hold their sprites in package atlas.
package screen
