package genome

// Genus says what kind of creature this is and who its parents were.
type Genus struct {
	Genus          uint8 // 0 norn, 1 grendel
	Mother, Father [4]byte
}

// Appearance chooses one part's variant.
type Appearance struct{ Part, Variant uint8 }

// Pose is a posture of the game's sprites, kept but not used.
type Pose struct {
	Number uint8
	Joints [15]byte
}

// Gait is a cycle of the game's poses, kept but not used.
type Gait struct {
	Number uint8
	Poses  [8]uint8
}

// Pigment is one vote on the amount of red, green or blue.
type Pigment struct{ Channel, Amount uint8 }

// Looks is what the appearance, pigment, trait and genus genes add up to.
type Looks struct {
	Genus                        uint8
	Head, Body, Legs, Arms, Tail uint8    // variants 0-9
	Colour                       [3]uint8 // red, green and blue; 128 is neutral
	Build                        Build
}

// Looks works out how a creature of one sex looks, at every stage alike.
func (g *Genome) Looks(sex Sex) Looks {
	looks := Looks{Colour: [3]uint8{128, 128, 128}, Build: g.Build(sex)}
	parts := [...]*uint8{&looks.Head, &looks.Body, &looks.Legs, &looks.Arms, &looks.Tail}
	var totals, votes [3]int
	for i := g.Len() - 1; i >= 0; i-- {
		raw := g.raw(i)
		kind := kindOf(raw[atType], raw[atSubtype], g.meanings)
		if kind != KindGenus && kind != KindAppearance && kind != KindPigment || !g.Header(i).In(sex) {
			continue
		}
		c := g.meanings.reader(kind, g.body(i, kind))
		switch kind {
		case KindGenus:
			var genus Genus
			genus.layout(c)
			looks.Genus = genus.Genus
		case KindAppearance:
			var a Appearance
			if a.layout(c); parts[a.Part] != nil {
				// The last gene for a part wins.
				*parts[a.Part], parts[a.Part] = a.Variant, nil
			}
		case KindPigment:
			var p Pigment
			p.layout(c)
			totals[p.Channel] += int(p.Amount)
			votes[p.Channel]++
		}
	}
	for channel, n := range votes {
		if n > 0 {
			looks.Colour[channel] = uint8(totals[channel] / n)
		}
	}
	return looks
}

// WithLooks is the genome with its appearance and pigment genes set to give
// these looks in both sexes, and any that it lacks added. The genus and the build stay.
func (g *Genome) WithLooks(looks Looks) (*Genome, error) {
	variants := [...]uint8{looks.Head, looks.Body, looks.Legs, looks.Arms, looks.Tail}
	var partSet [len(variants)]bool
	var channelSet [len(looks.Colour)]bool
	genes := g.Genes()
	for i, gene := range genes {
		h := gene.Header()
		if h.Kind != KindAppearance && h.Kind != KindPigment {
			continue
		}
		switch v := gene.Value().(type) {
		case *Appearance:
			genes[i] = gene.WithValue(&Appearance{v.Part, variants[v.Part]})
			partSet[v.Part] = partSet[v.Part] || h.Sex == 0
		case *Pigment:
			genes[i] = gene.WithValue(&Pigment{v.Channel, looks.Colour[v.Channel]})
			channelSet[v.Channel] = channelSet[v.Channel] || h.Sex == 0
		}
	}
	for part, set := range partSet {
		if !set {
			genes = append(genes, NewGene(&Appearance{uint8(part), variants[part]}))
		}
	}
	for channel, set := range channelSet {
		if !set {
			genes = append(genes, NewGene(&Pigment{uint8(channel), looks.Colour[channel]}))
		}
	}
	return g.With(genes)
}
