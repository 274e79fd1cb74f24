package main

import "savannah/genome"

func sumLinks() {
	kernel("sumLinks", 0, "func(excite, inhibit []uint8, totals *int32, links []struct{}, outputs []uint8)")
	totals := argument("MOVD", "totals")
	addLinks(totals)
	splitTotals(totals)
	emit("RET")
}

// addLinks works out a link's eight directions at once: a look-up pairs up the
// sources of each, and two multiply-adds weigh them.
func addLinks(totals register) {
	defer borrow()()
	link, outputs, taps := base("links"), base("outputs"), scalar("MOVD $·ringTaps(SB)")
	last := scalar("MADD %v, %v, %v", length("links"), link, scalar("MOVD $Link__size"))
	// The pointer stays on the field end of the link before, so reading that field moves it on.
	for _, r := range []register{link, last} {
		emit("SUB $(Link__size-Link_end), %v", r)
	}
	field := func(move, name string) int {
		return int(scalar("%s (Link_%s-Link_end)(%v)", move, name, link))
	}

	label("target")
	sum, weight, level, ring, pairs := filled(pair, 0), newVector(1), newVector(1), newVector(1), newVector(1)
	label("link")
	end := scalar("MOVBU.W Link__size(%v)", link)
	emit("FMOVS (Link_Flip-Link_end)(%v), F%d // and Weight, which follows it", link, weight[0])
	loadByte.on(level[0], int(outputs), field("MOVHU", "Gate"))
	loadRing.on(ring[0], int(outputs), field("MOVHU", "From"))
	loadTableRow.on(pairs[0], int(taps), field("MOVBU", "Shape"))
	dropLowByte.into(weight, timesSecond.into(weight, xor.into(level, level, weight), weight))
	search("VTBL", pairs, ring, pairs)
	addPairsWide.into(pairs, pairs)
	addTimesFirst.into(sum[:1], pairs, weight)
	addTimesFirst.upper().into(sum[1:], pairs, weight)
	emit("CBZ %v, link", end)

	total := scalar("ADD %v<<2, %v", register(field("MOVHU", "To")), totals)
	next := func() {
		emit("CMP %v, %v", last, link)
		emit("BNE target")
	}
	emit("CMP $const_endOfRing, %v", end)
	emit("BNE cell")
	emit("VST1 %v, (%v)", addWords.into(sum, sum, read(total, pair)), total)
	next()
	emit("B split")
	label("cell")
	all := sumWords.into(sum[:1], addWords.into(sum[:1], sum[:1], sum[1:]))
	emit("FMOVS (%v), F%d", total, level[0])
	emit("FMOVS F%d, (%v)", addWords.into(all, all, level)[0], total)
	next()
}

// splitTotals narrows the totals to bytes of excitation and inhibition, and zeroes them.
func splitTotals(totals register) {
	label("split")
	excite, inhibit, zero := base("excite"), base("inhibit"), filled(tableRegisters, 0)
	each("cells", length("excite"), func() {
		var halfwords vector
		for range pair {
			halfwords = append(halfwords, narrow(narrowShifted(genome.WeightShift), read(totals, len(zero)))...)
			put(totals, zero)
		}
		put(excite, narrow(narrowUnsigned, halfwords))
		put(inhibit, narrow(narrowUnsigned, negate.into(halfwords, halfwords)))
	})
}

// narrow makes one register of every two.
func narrow(by instruction, wide vector) vector {
	v := newVector(len(wide) / 2)
	for i, r := range v {
		by.on(r, wide[2*i])
		by.upper().on(r, wide[2*i+1])
	}
	return v
}
