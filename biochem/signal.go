package biochem

import (
	"math"

	"savannah/genome"
)

// response turns a value into a signal: nothing up to the threshold, and above
// it either the gain or the excess × gain / 256.
type response struct {
	// slope is the gain or, if digital, so steep that any excess reaches the limit.
	slope            uint16
	threshold, limit uint8
}

func newResponse(threshold, gain uint8, digital bool) response {
	if digital {
		return response{math.MaxUint16, threshold, gain}
	}
	return response{uint16(gain), threshold, gain}
}

func (r *response) to(value uint8) uint8 {
	return uint8(min(max(int32(value)-int32(r.threshold), 0)*int32(r.slope)>>8, int32(r.limit)))
}

type emitter struct {
	locus *uint8
	response
	chemical genome.Chemical
	period   uint8
	invert   uint8 // 255 to invert
	clear    bool
}

func newEmitter(gene genome.Emitter, locus *uint8) emitter {
	e := emitter{
		locus: locus, response: newResponse(gene.Threshold, gene.Gain, gene.Digital),
		chemical: gene.Chemical, period: max(gene.Period, 1), clear: gene.Clear,
	}
	if gene.Invert {
		e.invert = 255
	}
	return e
}

func (c *Chemistry) emit() {
	tick, emitters := c.tick, c.emitters
	for i := range emitters {
		e := &emitters[i]
		value := *e.locus ^ e.invert
		if value <= e.threshold || e.period > 1 && tick%uint32(e.period) != 0 {
			continue
		}
		raise(&c.Levels[e.chemical], uint32(e.to(value)))
		if e.clear {
			*e.locus = 0
		}
	}
}

type receptor struct {
	locus *uint8
	response
	chemical genome.Chemical
	// nominal − signal is the complement of (255 − nominal) + signal, so a
	// subtracting receptor holds that nominal and a flip of 255.
	nominal, flip uint8
}

func newReceptor(gene genome.Receptor, locus *uint8) receptor {
	r := receptor{locus: locus, response: newResponse(gene.Threshold, gene.Gain, gene.Digital), chemical: gene.Chemical}
	if gene.Subtract {
		r.flip = 255
	}
	r.nominal = gene.Nominal ^ r.flip
	r.limit = min(r.limit, 255-r.nominal)
	return r
}

func (c *Chemistry) receive() {
	receptors := c.receptors
	for i := range receptors {
		r := &receptors[i]
		*r.locus = (r.nominal + r.to(c.Levels[r.chemical])) ^ r.flip
	}
}
