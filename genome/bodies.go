package genome

// The layout of each kind's body, in file order. Tracts and traits have theirs beside
// their types, and kinds gives each kind's type, subtype and size.
//
// In the game's files the type is taken modulo 3, and the subtypes of types 0, 1 and 2
// modulo 1, 5 and 7. A savannah gene's subtype is the high byte of its id. Surplus bytes
// in a body are ignored, and a short body borrows the bytes after it.
//
// Flags share a byte, the first in its lowest bit. A rule is eight bytes. A locus is its
// organ, tissue and site. A cell is its lobe and then its index, low byte first. A name is
// the rest of the body, read in lower case; a capital keeps one such as "general" from
// spelling a mark. A weight is a signed byte w, worth w × |w| / 4096. It is stored as
// w XOR (w >> 1), a Gray code, so that flipping a low bit is a small change and flipping
// the top bit changes the sign.

const gridSize = 64

// atWeight is where the weight lies in a link's body.
const atWeight = 11

func (l *Lobe) layout(c *codec) {
	ops := game.Ops
	if l.Savannah {
		ops = c.meanings.Ops
	}
	c.below(&l.X, gridSize)
	c.below(&l.Y, gridSize)
	c.upTo(&l.Width, gridSize-1)
	c.upTo(&l.Height, gridSize-1)
	c.below(&l.PerceptionLink, 3)
	c.bytes(&l.Threshold, &l.Leak, &l.Rest, &l.Gain)
	c.rule(&l.StateRule, ops)
	c.flags(&l.WinnerTakesAll)
	for i := range l.Classes {
		l.Classes[i].layout(c, ops)
	}
	if !l.Savannah {
		return
	}
	c.byte(&l.Order)
	c.flags(&l.WholeOutput)
	for i := range l.Classes {
		class := &l.Classes[i]
		c.flags(&class.Cumulative)
		c.byte(&class.ForgetPeriod)
		c.rule(&class.WeakeningRule, ops)
	}
	c.name(&l.Name)
}

func (d *DendriteClass) layout(c *codec, ops int) {
	c.byte(&d.SourceLobe)
	c.span(&d.MinCount, &d.MaxCount)
	c.below(&d.Spread, 4)
	c.below(&d.Fanout, 9)
	c.span(&d.MinLTW, &d.MaxLTW)
	c.span(&d.MinStrength, &d.MaxStrength)
	c.below(&d.Migration, 3)
	c.bytes(&d.SusceptibilityRelax, &d.STWRelax, &d.LTWPeriod, &d.GainPeriod)
	c.rule(&d.GainRule, ops)
	c.byte(&d.LossPeriod)
	c.rule(&d.LossRule, ops)
	c.rule(&d.SusceptibilityRule, ops)
	c.rule(&d.ReinforcementRule, ops)
}

func (r *Receptor) layout(c *codec) {
	c.locus(&r.Locus)
	c.bytes((*uint8)(&r.Chemical), &r.Threshold, &r.Nominal, &r.Gain)
	c.flags(&r.Subtract, &r.Digital)
}

func (e *Emitter) layout(c *codec) {
	c.locus(&e.Locus)
	c.bytes((*uint8)(&e.Chemical), &e.Threshold)
	c.upTo(&e.Period, 255)
	c.byte(&e.Gain)
	c.flags(&e.Clear, &e.Digital, &e.Invert)
}

func (r *Reaction) layout(c *codec) {
	for _, d := range [...]*Dose{&r.Reactants[0], &r.Reactants[1], &r.Products[0], &r.Products[1]} {
		c.upTo(&d.Amount, MaxReactionAmount)
		c.byte((*uint8)(&d.Chemical))
	}
	c.byte((*uint8)(&r.Rate))
}

func (h *HalfLives) layout(c *codec) {
	for i := range h {
		c.byte((*uint8)(&h[i]))
	}
}

func (d *Concentration) layout(c *codec) { c.dose((*Dose)(d)) }

func (s *Stimulus) layout(c *codec) {
	c.below(&s.Event, c.meanings.Events)
	c.bytes(&s.Significance, &s.SenseCell, &s.Intensity)
	c.flags(&s.ScaledBySize, &s.OffsetBySize, &s.FeltAsleep)
	for i := range s.Doses {
		c.dose(&s.Doses[i])
	}
}

func (g *Genus) layout(c *codec) {
	c.below(&g.Genus, 4)
	c.array(g.Mother[:])
	c.array(g.Father[:])
}

func (a *Appearance) layout(c *codec) {
	c.below(&a.Part, 5)
	c.below(&a.Variant, 10)
}

func (p *Pose) layout(c *codec) {
	c.below(&p.Number, 100)
	c.array(p.Joints[:])
}

func (g *Gait) layout(c *codec) {
	c.below(&g.Number, 8)
	for i := range g.Poses {
		c.below(&g.Poses[i], 100)
	}
}

func (in *Instinct) layout(c *codec) {
	for i := range in.Cells {
		cell := &in.Cells[i]
		index := uint8(cell.Index)
		c.below(&cell.Lobe, InstinctLobes)
		c.byte(&index)
		cell.Index = uint16(index)
	}
	c.below(&in.Verb, c.meanings.Verbs)
	c.dose(&in.Dose)
}

func (p *Pigment) layout(c *codec) {
	c.below(&p.Channel, 3)
	c.byte(&p.Amount)
}

func (l *Link) layout(c *codec) {
	c.cell(&l.From)
	c.cell(&l.To)
	c.cell(&l.Gate)
	c.below((*uint8)(&l.Shape), c.meanings.Shapes)
	c.below((*uint8)(&l.Gating), 3)
	c.weight(&l.Weight)
}

func (b *Binding) layout(c *codec) {
	c.cell(&b.First)
	c.byte(&b.Count)
	c.below((*uint8)(&b.Role), c.meanings.Roles)
	c.name(&b.Name)
}
