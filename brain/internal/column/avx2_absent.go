//go:build purego || !amd64

package column

// Vector reports whether the AVX2 kernels are in use.
const Vector = false

// This build has no AVX2 kernels; their names only let kernels.go compile.
var (
	applyAVX2        = applyPortable
	anyAVX2          = anyPortable
	relaxAVX2        = relaxPortable
	nudgeAVX2        = nudgePortable
	fireAVX2         = firePortable
	gatherAVX2       = gatherPortable
	totalAVX2        = totalPortable
	primeAVX2        = primePortable
	restrengthenAVX2 = restrengthenPortable
	wiredAVX2        = wiredPortable
	sumLinksAVX2     = sumLinksPortable
)
