package genome

// Lift is the genome under a later tag, with every gene meaning what it did. A
// genome that already has that tag, or a later one, is returned as it is.
func (g *Genome) Lift(tag Tag) (*Genome, error) {
	if err := tag.Check(); err != nil {
		return nil, err
	}
	if later(g.meanings, tag.Meanings()) == g.meanings {
		return g, nil
	}
	return Assemble(tag, g.Genes(), "")
}

// UnderOneTag lifts the older of two savannah genomes to the other's tag, so that
// their bytes can be compared. It leaves alone the game's genomes, whose bytes
// owe nothing to the savannah's, and any that lifting would take past a limit.
func UnderOneTag(a, b *Genome) (*Genome, *Genome) {
	if !a.Savannah() || !b.Savannah() {
		return a, b
	}
	lift := func(g *Genome, tag Tag) *Genome {
		if lifted, err := g.Lift(tag); err == nil {
			return lifted
		}
		return g
	}
	return lift(a, b.Tag()), lift(b, a.Tag())
}

// lifted is the gene as it must be written to mean, in the layout of a later
// tag, what it meant in that of its own. It keeps its bytes if they will do.
func (g Gene) lifted(from, to *BrainLayout) Gene {
	meant := g.Value()
	from.Fit(meant)
	from.confine(meant, to)
	plain := to.meanings.MakeGene(g.Header(), meant)

	kept := g.resized(to.meanings)
	read := kept.Value()
	if to.Fit(read); to.meanings.MakeGene(g.Header(), read).raw != plain.raw {
		kept = plain
	}
	if g.SpellsMark() {
		return kept // for Assemble to refuse
	}
	return kept.withoutMarks()
}

// withoutMarks takes 1 from the first byte of any mark in the gene. A short gene
// gains one when it is written out in full, for it borrowed its neighbour's.
func (g Gene) withoutMarks() Gene {
	if !g.SpellsMark() {
		return g
	}
	raw := []byte(g.raw)
	for at := nextMark(raw, HeaderSize); at >= 0; at = nextMark(raw, at) {
		raw[at]--
	}
	return geneOf(string(raw), g.meanings)
}

// resized is the gene's bytes under a later tag, as far as that needs no decoding.
func (g Gene) resized(to *Meanings) Gene {
	kind, data, length := g.Header().Kind, []byte(g.raw[:HeaderSize]+g.body), len(g.raw)
	if !kind.Savannah() {
		data[atType] %= gameTypes
	}
	if was, is := g.meanings.Size(kind), to.Size(kind); is > was {
		// The new bytes are zero, whatever surplus the gene had in their place.
		data = append(data[:HeaderSize], make([]byte, is)...)
		copy(data[HeaderSize:][:was], g.body)
		if kind.Named() && len(g.body) > was {
			data = append(data, g.body[was:]...)
		}
		length = len(data)
	}
	// A locus in a tissue that did not exist must go on leading nowhere.
	if body := data[HeaderSize:]; (kind == KindReceptor || kind == KindEmitter) && len(body) > 1 && body[0]%2 == BodyOrgan &&
		g.meanings.Receptors.inTissue(body[1]) == 0 && to.Receptors.inTissue(body[1]) > 0 {
		body[1] = DummyLocus.Tissue
	}
	return Gene{string(data[:length]), string(data[HeaderSize:]), to}
}

// confine keeps a fitted value from reaching anything that only a later layout has.
func (p *BrainLayout) confine(v Value, to *BrainLayout) {
	switch v := v.(type) {
	case *Receptor:
		confineSite(&v.Locus, &p.meanings.Receptors, &to.meanings.Receptors)
	case *Emitter:
		confineSite(&v.Locus, &p.meanings.Emitters, &to.meanings.Emitters)
	case *Link:
		fromRing, toRing := v.Shape.Rings()
		p.confineRing(&v.From, fromRing, to)
		p.confineRing(&v.To, toRing, to)
	case *Binding:
		switch was, is := len(p.meanings.Targets(v)), len(to.meanings.Targets(v)); was {
		case is:
		case 0:
			v.Role = RoleLabel
		default:
			v.Count = uint8(min(int(v.Count), was))
		}
	}
}

func confineSite(l *Locus, was, is *Sites) {
	if site := int(l.Site); l.Organ == BrainOrgan && site >= was.Lobe && site < is.Lobe {
		l.Site = 255
	}
}

// confineRing pins a ring that was moved back to fit a lobe which has now grown.
func (p *BrainLayout) confineRing(first *Cell, ring bool, to *BrainLayout) {
	if cells := p.cells[first.Lobe]; ring && cells != to.cells[first.Lobe] {
		first.Index = min(first.Index, cells-RingCells)
	}
}
