package main

import "savannah/genome"

func sumLinks() {
	kernel("sumLinks", 0, "func(excite, inhibit []uint8, totals *int32, links []struct{}, outputs []uint8)")
	totals, taps, links := argument("MOVD", "totals"), scalar("MOVD $·ringTaps(SB)"), newLinkList()
	links.addSingles(totals)
	links.addRings(totals, taps)
	splitTotals(totals)
	emit("RET")
}

// addSingles adds the two runs of links from one cell to one cell.
func (l linkList) addSingles(totals register) {
	defer borrow()()
	run := func(name string, weigh func(weight register) register) {
		defer borrow()()
		label(name)
		end, to := l.advance(), l.field("MOVHU", "To")
		weight, total := weigh(l.field("MOVH", "Weight")), scalar("MOVWU (%v)(%v<<2)", totals, to)
		emit("MOVW %v, (%v)(%v<<2)", scalar("MADDW %v, %v, %v", weight, total, l.output("From")), totals, to)
		emit("CBZ %v, %s", end, name)
		emit("CMP %v, %v", l.last, l.link)
		emit("BEQ split")
	}
	label("singles")
	emit("CMP $%d, %v", genome.ShapeOne, l.field("MOVBU", "Shape+Link__size"))
	emit("BNE target")
	emit("CMP $const_Ungated, %v", l.field("MOVHU", "Flip+Link__size"))
	emit("BNE gated")
	run("ungated", func(weight register) register { return weight })
	emit("B singles")
	run("gated", func(weight register) register {
		level := scalar("EOR %v, %v", l.field("MOVHU", "Flip"), l.output("Gate"))
		return scalar("ASR $8, %v", scalar("MUL %v, %v", level, weight))
	})
}

// addRings works out a link's eight directions at once: a look-up pairs up the
// sources of each, and two multiply-adds weigh them.
func (l linkList) addRings(totals, taps register) {
	defer borrow()()
	label("target")
	sum, weight, level, ring, pairs := filled(pair, 0), newVector(1), newVector(1), newVector(1), newVector(1)
	label("link")
	end := l.advance()
	emit("FMOVS (Link_Flip-Link_end)(%v), F%d // and Weight, which follows it", l.link, weight[0])
	loadByte.on(level[0], int(l.outputs), int(l.field("MOVHU", "Gate")))
	loadRing.on(ring[0], int(l.outputs), int(l.field("MOVHU", "From")))
	loadTableRow.on(pairs[0], int(taps), int(l.field("MOVBU", "Shape")))
	dropLowByte.into(weight, timesSecond.into(weight, xor.into(level, level, weight), weight))
	search("VTBL", pairs, ring, pairs)
	addPairsWide.into(pairs, pairs)
	addTimesFirst.into(sum[:1], pairs, weight)
	addTimesFirst.upper().into(sum[1:], pairs, weight)
	emit("CBZ %v, link", end)

	total := scalar("ADD %v<<2, %v", l.field("MOVHU", "To"), totals)
	next := func() {
		emit("CMP %v, %v", l.last, l.link)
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
