package main

func fire() {
	kernel("fire", 0, "func(state, output, next []uint8, active []uint32, f *struct{})")
	state, output, n, next, active, f := base("state"), base("output"), length("state"), repeat("next"), base("active"), argument("MOVD", "f")
	field := func(move, name string) register { return scalar("%s Firing_%s(%v)", move, name, f) }
	level := field("MOVBU", "Threshold")
	threshold, rest, bits := spread(level), spread(field("MOVBU", "Rest")), places()
	// A whole output is the excess with the threshold put back.
	restored := spread(scalar("MUL %v, %v", level, field("MOVBU", "Whole")))
	padding := scalar("SUB %v, %v", field("MOVHU", "Cells"), n)
	live := read(scalar("ADD %v, %v", padding, scalar("MOVD $·liveCells(SB)")), pair)

	forEachRate(field("MOVWU", "Leak"), func(leak rate) {
		step := func(last bool) {
			x := next.take()
			excess := subtract.of(x, threshold)
			if last {
				and.into(excess, excess, live)
			}
			firing := overlap.of(excess, excess)
			put(output, plus.into(excess, excess, and.of(firing, restored)))
			appendBits(active, firing, bits)
			put(state, leak.relax(x, rest))
		}
		emit("SUBS $%d, %v", width, n)
		emit("BEQ %sLast", leak.name)
		each(leak.name+"Loop", n, func() { step(false) })
		label(leak.name + "Last")
		step(true)
		emit("RET")
	})
}
