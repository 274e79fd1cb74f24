package main

func total() {
	kernel("total", 0, "func(sums, anded, inputs, weights, lanes []uint8, stride int, gain uint8)")
	sums, anded, cells, n, stride := base("sums"), base("anded"), length("sums"), length("inputs"), argument("MOVD", "stride")
	firsts, gain := []register{base("inputs"), base("weights"), base("lanes")}, spread(argument("MOVBU", "gain"))
	each("cells", length("sums"), func() {
		var columns []register
		for _, first := range firsts {
			columns = append(columns, scalar("MOVD %v", first))
			emit("ADD $%d, %v", width, first)
		}
		sum, firing, left := filled(pair, 0), filled(pair, 255), scalar("MOVD %v", n)
		label("slots")
		x, weights, lanes := takeEvery(columns[0], cells, pair), takeEvery(columns[1], cells, pair), takeEvery(columns[2], cells, pair)
		// An absent dendrite's lane is 255, and no other is.
		and.into(firing, firing, or.into(lanes, lanes, overlap.of(x, x)))
		add.into(sum, sum, scale(x, weights))
		emit("SUBS %v, %v", cells, left)
		emit("BGT slots")

		emit("CMP %v, %v", stride, cells)
		emit("BEQ store")
		emit("// A small lobe has a slot in each register.")
		for _, fold := range []struct {
			by     instruction
			halves vector
		}{{add, sum}, {and, firing}} {
			fold.by.on(fold.halves[0], fold.halves...)
			or.into(fold.halves[1:], fold.halves, fold.halves)
		}
		label("store")
		put(sums, scale(sum, gain))
		put(anded, and.into(sum, sum, equal.of(firing, filled(1, 255))))
	})
	emit("RET")
}

func prime() {
	kernel("prime", 0, "func(susceptibility, target []uint8, shift uint8, keep uint32) bool")
	values, n, target, seen := base("susceptibility"), length("susceptibility"), repeat("target"), filled(pair, 0)
	down := spread(scalar("NEG %v", argument("MOVBU", "shift")))
	forEachRate(argument("MOVWU", "keep"), func(r rate) {
		each(r.name+"Loop", n, func() {
			x := read(values, pair)
			gap := subtract.of(target.take(), x)
			risen := plus.of(x, shiftLeft.of(gap, down))
			put(values, takeWhere.into(r.shrink(x), risen, overlap.of(gap, gap)))
			or.into(seen, seen, x)
		})
		finishWithAny(seen)
	})
}

func restrengthen() {
	kernel("restrengthen", 0, "func(crossed []uint32, strength, rule, lanes []uint8, losing bool) bool")
	crossed, strength, n, rule, lanes := base("crossed"), base("strength"), length("strength"), repeat("rule"), base("lanes")
	one, absent, bits, seen := filled(1, 1), filled(1, 255), places(), filled(pair, 0)
	change := func(name string, by func(before, rule vector) vector) {
		each(name, n, func() {
			before := read(strength, pair)
			after := by(before, rule.take())
			put(strength, after)
			changed := xor.of(overlap.of(before, before), overlap.of(after, after))
			andNot.into(changed, changed, equal.of(take(lanes, pair), absent))
			or.into(seen, seen, changed)
			appendBits(crossed, changed, bits)
		})
		finishWithAny(seen)
	}
	emit("CBNZ %v, lose", argument("MOVBU", "losing"))
	change("gain", greatest.of)
	change("lose", func(before, rule vector) vector { return subtract.of(before, least.of(rule, one)) })
}

func wired() {
	kernel("wired", 0, "func(wanted *struct{}, lanes, blocks, strength []uint8, stride int) uint16")
	lanes, blocks, strength, n, stride := base("lanes"), base("blocks"), base("strength"), length("lanes"), argument("MOVD", "stride")
	wanted, zero, found, pastLoose := read(argument("MOVD", "wanted"), pair), filled(1, 0), filled(1, 0), filled(1, 0)
	label("slots")
	loose := equal.of(takeEvery(strength, stride, 1), zero)
	same := and.of(equal.of(takeEvery(lanes, stride, 1), wanted[:1]), equal.of(takeEvery(blocks, stride, 1), wanted[1:]))
	or.into(found, found, andNot.of(same, andNot.of(loose, pastLoose)))
	or.into(pastLoose, pastLoose, loose)
	emit("SUBS %v, %v", stride, n)
	emit("BGT slots")
	finish("MOVH", scalar("FMOVS F%d", pack(found, places())))
}
