package genome

// brainsDiffer reports whether two savannah genomes give some lobe different names. Its cells
// then mean different things, and a child with genes for it from both would not live.
func brainsDiffer(a, b *Genome) bool {
	one, other := a.BrainLayout(Female), b.BrainLayout(Female)
	name := func(g *Genome, layout *BrainLayout, lobe int) string {
		return g.Gene(layout.Gene(lobe)).Value().(*Lobe).Name
	}
	for lobe := range min(one.Lobes(), other.Lobes()) {
		if x, y := name(a, &one, lobe), name(b, &other, lobe); x != "" && y != "" && x != y {
			return true
		}
	}
	return false
}

// graftedOn is a newer genome with this one's looks and body, and with this one's version of
// every mutable gene that has the same job in both. The brain's plan stays the newer's.
func (g *Genome) graftedOn(base *Genome) *Genome {
	own := map[job][]Gene{}
	for place, gene := range g.Genes() {
		j := g.jobOf(place)
		own[j] = append(own[j], gene)
	}
	genes := base.Genes()
	for place, gene := range genes {
		switch h, j := gene.Header(), base.jobOf(place); {
		case h.Flags&Mutable == 0, h.Kind.GrowsAtHatching(), h.Kind == KindHalfLives: // which time the brain's chemicals
		case len(own[j]) > 0:
			genes[place], own[j] = gene.WithValue(own[j][0].Value()), own[j][1:]
		case h.Kind == KindTrait:
			genes[place] = gene.WithValue(&Trait{Feature: gene.Value().(*Trait).Feature})
		}
	}
	grafted, err := base.With(genes)
	if err == nil {
		grafted, err = grafted.WithLooks(g.Looks(Female))
	}
	if err != nil {
		return base // together they pass a limit
	}
	return grafted
}
