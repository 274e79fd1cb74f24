// Command avogen writes the AVX2 kernels of package column. It is a module of
// its own so that the product does not depend on avo.
//
// Each kernel mirrors the portable one of the same name, which says what it does.
package main

import . "github.com/mmcloughlin/avo/build"

func main() {
	ConstraintExpr("!purego")
	apply()
	anyValue()
	relax()
	nudge()
	fire()
	gather()
	total()
	prime()
	restrengthen()
	wired()
	sumLinks()
	Generate()
}
