// Package tyrrell holds the mechanisms that Tyrrell compared (1993): drives, Lorenz's
// reservoirs, Maes's network, the rigid hierarchy, and free flow with its [Weights].
package tyrrell
