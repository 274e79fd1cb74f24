//go:build !purego

package column

// VectorName names the instructions that the vector kernels use.
const VectorName = "neon"

// Vector reports whether the vector kernels are in use. Every arm64 processor that Go runs on has NEON.
const Vector = true

// liveCells, read from as far in as a lobe has padding, masks that padding off.
var liveCells = [2 * Width]uint8(append(Constant(255), Constant(0)...))
