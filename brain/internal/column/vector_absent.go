//go:build purego || !(amd64 || arm64)

package column

// VectorName names the instructions that the vector kernels use.
const VectorName = ""

// Vector reports whether the vector kernels are in use.
const Vector = false

// This build has no vector kernels; their names only let kernels.go compile.
var (
	applyVector        = applyPortable
	anyVector          = anyPortable
	relaxVector        = relaxPortable
	nudgeVector        = nudgePortable
	fireVector         = firePortable
	gatherVector       = gatherPortable
	totalVector        = totalPortable
	primeVector        = primePortable
	restrengthenVector = restrengthenPortable
	wiredVector        = wiredPortable
	sumLinksVector     = sumLinksPortable
)
