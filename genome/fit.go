package genome

// Fit wraps a value's lobes, cells and loci so that they exist in the layout.
func (p *BrainLayout) Fit(v Value) {
	if v, ok := v.(interface{ fit(*BrainLayout) }); ok {
		v.fit(p)
	}
}

func (p *BrainLayout) fitLobeNumber(lobe *uint8) {
	if *lobe >= p.lobes {
		*lobe %= max(p.lobes, 1)
	}
}

func (p *BrainLayout) fitCell(c *Cell) {
	p.fitLobeNumber(&c.Lobe)
	if size := p.cells[c.Lobe]; c.Index >= size {
		c.Index %= max(size, 1)
	}
}

func (p *BrainLayout) fitLocus(l *Locus, live *Sites) {
	switch {
	case l.Organ == BrainOrgan && p.lobes > 0:
		p.fitLobeNumber(&l.Tissue)
	case l.Organ == BrainOrgan, !live.InBody(*l):
		*l = DummyLocus
	}
}

func (l *Lobe) fit(p *BrainLayout) {
	p.fitLobeNumber(&l.Classes[0].SourceLobe)
	p.fitLobeNumber(&l.Classes[1].SourceLobe)
}

func (r *Receptor) fit(p *BrainLayout) { p.fitLocus(&r.Locus, &p.meanings.Receptors) }

func (e *Emitter) fit(p *BrainLayout) { p.fitLocus(&e.Locus, &p.meanings.Emitters) }

func (in *Instinct) fit(p *BrainLayout) {
	for i := range in.Cells {
		if cell := &in.Cells[i]; cell.Lobe == PerceptionLobe || cell.Lobe >= p.lobes {
			*cell = Cell{}
		} else {
			p.fitCell(cell)
		}
	}
}

func (l *Link) fit(p *BrainLayout) {
	p.fitCell(&l.From)
	p.fitCell(&l.To)
	if p.fitCell(&l.Gate); l.Gating == Ungated {
		l.Gate = Cell{}
	}
}

func (b *Binding) fit(p *BrainLayout) {
	b.Count = p.fitRun(&b.First, b.Count)
}

// fitRun fits the first cell of a run, and returns how much of the run its lobe has room for.
func (p *BrainLayout) fitRun(first *Cell, count uint8) uint8 {
	p.fitCell(first)
	return uint8(min(uint16(count), p.cells[first.Lobe]-first.Index))
}
