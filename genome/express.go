package genome

import "iter"

// Express returns the genes that switch on as a creature of one sex enters one
// stage. Every lobe, cell and locus in it exists in that sex's brain and body,
// but for the inert sites of a lobe.
func (g *Genome) Express(sex Sex, stage Stage) Expression {
	if stage >= Dead {
		return Expression{}
	}
	layout := g.BrainLayout(sex)
	var counts KindCounts
	for _, kind := range g.switchingOn(sex, stage) {
		counts[kind]++
	}
	e := Expression{
		Links:          make([]Link, 0, counts[KindLink]),
		Bindings:       make([]Binding, 0, counts[KindBinding]),
		Receptors:      make([]Receptor, 0, counts[KindReceptor]),
		Emitters:       make([]Emitter, 0, counts[KindEmitter]),
		Reactions:      make([]Reaction, 0, counts[KindReaction]),
		HalfLives:      make([]HalfLives, 0, counts[KindHalfLives]),
		Concentrations: make([]Concentration, 0, counts[KindConcentration]),
		Stimuli:        make([]Stimulus, 0, counts[KindStimulus]),
		Instincts:      make([]Instinct, 0, counts[KindInstinct]),
	}
	if stage == Baby {
		e.Lobes = make([]Lobe, layout.Lobes())
		for place := range e.Lobes {
			e.Lobes[place] = g.Gene(layout.Gene(place)).grownLobe(place, g.meanings)
			e.Lobes[place].fit(&layout)
		}
	}
	reader := new(codec)
	for i, kind := range g.switchingOn(sex, stage) {
		if stage == Baby || !kind.GrowsAtHatching() {
			*reader = *g.meanings.reader(kind, g.body(i, kind))
			e.add(kind, reader, &layout)
		}
	}
	if layout.Lobes() == 0 {
		e.Tracts, e.Links, e.Bindings = nil, nil, nil
	}
	return e
}

// switchingOn yields the place and the kind of each gene that a sex first uses at a stage.
func (g *Genome) switchingOn(sex Sex, stage Stage) iter.Seq2[int, Kind] {
	return func(yield func(int, Kind) bool) {
		for n, p := range g.genes.list {
			for i, mark := range p.marks[:len(p.marks)-1] {
				raw := p.data[int(mark)+markSize:]
				if Stage(raw[atStage]) != stage {
					continue
				}
				if h := readHeader(raw, g.meanings); h.In(sex) && !yield(int(g.genes.firsts[n])+i, h.Kind) {
					return
				}
			}
		}
	}
}

func (e *Expression) add(kind Kind, c *codec, layout *BrainLayout) {
	switch kind {
	case KindLink:
		link := extend(&e.Links)
		link.layout(c)
		link.fit(layout)
	case KindTract:
		if len(e.Tracts) < MaxTracts {
			var tract Tract
			tract.layout(c)
			tract.fit(layout)
			e.Tracts = append(e.Tracts, tract)
		}
	case KindBinding:
		binding := extend(&e.Bindings)
		binding.layout(c)
		binding.fit(layout)
	case KindReceptor:
		receptor := extend(&e.Receptors)
		receptor.layout(c)
		receptor.fit(layout)
	case KindEmitter:
		emitter := extend(&e.Emitters)
		emitter.layout(c)
		emitter.fit(layout)
	case KindInstinct:
		instinct := extend(&e.Instincts)
		instinct.layout(c)
		instinct.fit(layout)
	case KindReaction:
		extend(&e.Reactions).layout(c)
	case KindHalfLives:
		extend(&e.HalfLives).layout(c)
	case KindConcentration:
		extend(&e.Concentrations).layout(c)
	case KindStimulus:
		extend(&e.Stimuli).layout(c)
	}
}

// extend takes the next element of a list that has room for it.
func extend[T any](list *[]T) *T {
	*list = (*list)[:len(*list)+1]
	return &(*list)[len(*list)-1]
}
