package brain

import "savannah/genome"

// randomBits is one random number, spent sixteen bits at a time on up to four draws.
type randomBits uint64

// between draws from low to high inclusive.
func (d *randomBits) between(low, high int) int {
	draw := int(uint16(*d))
	*d >>= 16
	return low + draw*(high-low+1)>>16
}

func (b *Brain) drawBits() randomBits { return randomBits(b.random.Uint64()) }

// grow gives a class its first wiring: each cell's first dendrite goes to the
// matching place in the source lobe, and the others fall around that.
func (b *Brain) grow(c *class, genes []genome.Lobe) {
	c.empty()
	gene, source := &genes[c.lobe].Classes[c.kind], &genes[c.sourceLobe]
	width, height, fanout := int(source.Width), int(source.Height), int(gene.Fanout)
	for cell := range c.cells {
		c.counts()[cell] = drawCount(gene, b.drawBits())
		centre := cell * source.Cells() / c.cells
		centreX, centreY := centre%width, centre/width
		for at, end := cell, c.end(cell); at < end; at += c.stride {
			d, from := b.drawBits(), centre
			if at != cell {
				x := min(max(centreX+d.between(-fanout, fanout), 0), width-1)
				y := min(max(centreY+d.between(-fanout, fanout), 0), height-1)
				from = y*width + x
			}
			c.attach(cell, at, from, d)
		}
	}
}

// drawCount draws a cell's number of dendrites from a flat, bell, falling or rising spread.
func drawCount(gene *genome.DendriteClass, d randomBits) uint8 {
	room := int(gene.MaxCount - gene.MinCount)
	a, b := d.between(0, room), d.between(0, room)
	offCentre := max(a+b-room, room-a-b)
	return gene.MinCount + uint8([...]int{a, (a + b) / 2, offCentre, room - offCentre}[gene.Spread])
}

// attach makes a new dendrite in a place that is not counted as loose.
func (c *class) attach(cell, at, source int, d randomBits) {
	weight := c.startWeight.draw(&d)
	c.setSource(at, source)
	c.setValues(cell, at, values{stw: weight, ltw: weight, strength: c.startStrength.draw(&d)})
}
