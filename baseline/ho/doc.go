// Package ho holds the three architectures of Ho, Avila-García and Nehaniv (2005):
// a static threshold, winner-takes-all and voting.
package ho
