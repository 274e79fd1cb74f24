package genome

import "strings"

// codec walks a gene's body in either direction, so that each kind's layout is
// written once. Reading wraps each value into range; bytes past the end are 0.
type codec struct {
	in       string
	out      []byte
	writing  bool
	meanings *Meanings
	size     int // of the body under the tag, not counting a name
	done     int // how many bytes have been walked
}

// reader reads the body of a gene of some kind.
func (m *Meanings) reader(kind Kind, body string) *codec {
	return &codec{in: body, meanings: m, size: m.Size(kind)}
}

func (c *codec) byte(v *uint8) {
	c.done++
	switch {
	case c.writing:
		c.out = append(c.out, *v)
	case c.in == "":
		*v = 0
	default:
		*v, c.in = c.in[0], c.in[1:]
	}
}

func (c *codec) bytes(values ...*uint8) {
	for _, v := range values {
		c.byte(v)
	}
}

func (c *codec) array(values []uint8) {
	for i := range values {
		c.byte(&values[i])
	}
}

// below is a value from 0 to n-1.
func (c *codec) below(v *uint8, n int) {
	if c.byte(v); int(*v) >= n {
		*v %= uint8(n)
	}
}

// upTo is a value from 1 to n.
func (c *codec) upTo(v *uint8, n uint8) {
	if c.byte(v); *v == 0 || *v > n {
		*v = *v%n + 1
	}
}

// span is a least value and a greatest that is not below it.
func (c *codec) span(least, greatest *uint8) {
	if c.bytes(least, greatest); *greatest < *least {
		*greatest = *least + *greatest%-*least
	}
}

// flags is one byte of bits, lowest first.
func (c *codec) flags(bits ...*bool) {
	var packed uint8
	for i, bit := range bits {
		if *bit {
			packed |= 1 << i
		}
	}
	c.byte(&packed)
	for i, bit := range bits {
		*bit = packed>>i&1 != 0
	}
}

func (c *codec) rule(r *Rule, ops int) {
	for i := range r {
		c.below((*uint8)(&r[i]), ops)
	}
}

func (c *codec) locus(l *Locus) {
	c.below(&l.Organ, 2)
	c.bytes(&l.Tissue, &l.Site)
}

func (c *codec) dose(d *Dose) { c.bytes((*uint8)(&d.Chemical), &d.Amount) }

func (c *codec) cell(cell *Cell) {
	low, high := uint8(cell.Index), uint8(cell.Index>>8)
	c.bytes(&cell.Lobe, &low, &high)
	cell.Index = uint16(high)<<8 | uint16(low)
}

// weight is Gray-coded: a flipped low bit is a small change, every neighbouring
// weight is one flip away, and the top bit changes only the sign.
func (c *codec) weight(w *Weight) {
	code := uint8(*w) ^ uint8(*w)>>1
	c.byte(&code)
	code ^= code >> 1
	code ^= code >> 2
	*w = Weight(code ^ code>>4)
}

// more reports whether the tag's body goes on. A field that a later tag adds to
// a kind is walked only if it does, so that it is zero under earlier tags.
func (c *codec) more() bool { return c.done < c.size }

// finish passes over any bytes of the body that no field uses.
func (c *codec) finish() {
	for c.more() {
		c.byte(new(uint8))
	}
}

// name is the rest of the body, in lower case. A capital keeps a name such as
// "general" from spelling a mark.
func (c *codec) name(name *string) {
	c.finish()
	if c.writing {
		c.out = append(c.out, markEscaper.Replace(*name)...)
		return
	}
	*name = strings.ToLower(c.in[:min(len(c.in), MaxName)])
}

var markEscaper = strings.NewReplacer(geneMark, "Gene", endMark, "Gend")
