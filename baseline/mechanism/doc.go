// Package mechanism is how a hand-built mind shows its workings.
package mechanism
