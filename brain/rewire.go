package brain

import (
	"slices"

	"savannah/genome"
)

// rewireNextCell gives the next cell with a loose dendrite, counting down, a
// new combination of active sources.
func (b *Brain) rewireNextCell(c *class, w *workspace) {
	cell, loose := c.lastRewired, c.loose()
	for found := false; !found; found = loose[cell] != 0 {
		if cell--; cell < 0 {
			cell = c.cells - 1
		}
	}
	c.lastRewired = cell
	sources := b.activeSources(c, w)
	if len(sources) < int(c.counts()[cell]) {
		return
	}
	chosen := b.chooseSources(c, cell, sources, w)
	loose[cell] = 0
	c.looseCells--
	for slot := range int(c.counts()[cell]) {
		if at := cell + slot*c.stride; chosen == nil {
			c.setValues(cell, at, values{})
		} else {
			c.attach(cell, at, int(chosen[slot]), b.drawBits())
		}
	}
}

// chooseSources shuffles the sources and, starting from each in turn, takes the
// first that can go together, until it has a set that no other active cell
// has. It returns nil if there is none.
func (b *Brain) chooseSources(c *class, cell int, sources []uint16, w *workspace) []uint16 {
	var d randomBits
	for i := 1; i < len(sources); i++ {
		if i%4 == 1 {
			d = b.drawBits()
		}
		j := d.between(0, i)
		sources[i], sources[j] = sources[j], sources[i]
	}
	count, signaturesInUse := int(c.counts()[cell]), b.signaturesInUse(c, cell, w)
	for start := range sources {
		chosen := b.compatible(c, w.chosen[:0:count], sources, start)
		if len(chosen) < count {
			break // every start finds as many
		}
		var signature uint64
		for _, source := range chosen {
			signature += hashCell(int(source))
		}
		if start == fewTries {
			slices.Sort(signaturesInUse)
		}
		if !containsSignature(signaturesInUse, signature, start >= fewTries) {
			return chosen
		}
	}
	return nil
}

// fewTries is how often the signatures in use are scanned before they are worth sorting. A
// lobe in which every set is taken would otherwise cost the square of its size.
const fewTries = 16

func containsSignature(signatures []uint64, signature uint64, sorted bool) bool {
	if !sorted {
		return slices.Contains(signatures, signature)
	}
	_, found := slices.BinarySearch(signatures, signature)
	return found
}

// compatible fills chosen from sources, going round from start, with at most
// one cell of each exclusive lobe.
func (b *Brain) compatible(c *class, chosen, sources []uint16, start int) []uint16 {
	var taken uint64 // a bit for each exclusive lobe
	for i, left := start, len(sources); left > 0 && len(chosen) < cap(chosen); i, left = i+1, left-1 {
		if i == len(sources) {
			i = 0
		}
		source := sources[i]
		if c.sourceLobe == genome.PerceptionLobe {
			lobe := uint64(1) << b.perception.exclusive[source] &^ 1
			if taken&lobe != 0 {
				continue
			}
			taken |= lobe
		}
		chosen = append(chosen, source)
	}
	return chosen
}

// signaturesInUse lists the signatures of the other active cells with as many dendrites.
// A signature is the sum of a cell's hashed sources, so order does not count.
func (b *Brain) signaturesInUse(c *class, cell int, w *workspace) []uint64 {
	signaturesInUse, counts, length := w.signaturesInUse[:0], c.counts(), c.end(cell)-cell
	for other := range b.Lobe(int(c.lobe)).active().All() {
		if other == cell || counts[other] != counts[cell] {
			continue
		}
		var signature uint64
		for at := other; at < other+length; at += c.stride {
			signature += hashCell(c.source(at))
		}
		signaturesInUse = append(signaturesInUse, signature)
	}
	return signaturesInUse
}

// hashCell spreads a cell's number over 64 bits, so that sums of different
// cells differ.
func hashCell(cell int) uint64 {
	x := uint64(cell+1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	return x ^ x>>27
}
