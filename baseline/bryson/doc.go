// Package bryson holds Bryson's reactive plan (2008), with a [Latch] on its needs
// and, if wanted, Tanguy's emotions.
package bryson
