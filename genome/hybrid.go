package genome

// AlignParents returns two parents as Cross sees them, under the later of their
// tags. An older savannah genome is simply lifted, or grafted on the newer if their
// brains differ in plan. The game's genome shares no
// history with a savannah one, so equal ids would be mere chance: it is laid over
// the other. Each of its genes takes the place and id of the gene with the same
// job, any others follow at the end, and its mate fills in what it has no gene for.
func AlignParents(mother, father *Genome) (*Genome, *Genome) {
	mothersTag, fathersTag := mother.meanings, father.meanings
	mother, father = UnderOneTag(mother, father)
	if mothersTag != fathersTag && mother.meanings == father.meanings && brainsDiffer(mother, father) {
		if mothersTag == mother.meanings {
			return mother, father.graftedOn(mother)
		}
		return mother.graftedOn(father), father
	}
	switch later(mother.meanings, father.meanings) {
	case mother.meanings:
		return mother, father.overlaidOn(mother)
	default:
		return mother.overlaidOn(father), father
	}
}

func (g *Genome) overlaidOn(base *Genome) *Genome {
	if g.meanings == base.meanings {
		return g
	}
	genes := base.Genes()
	open := map[job][]int{}
	for place := range genes {
		j := base.jobOf(place)
		open[j] = append(open[j], place)
	}
	for place, gene := range g.Genes() {
		j := g.jobOf(place)
		if len(open[j]) == 0 {
			if j.kind != KindLobe { // one more lobe would have no job in this brain
				genes = append(genes, gene)
			}
			continue
		}
		slot := open[j][0]
		genes[slot], open[j] = gene.replacing(genes[slot]), open[j][1:]
	}
	laid, err := base.With(genes)
	if err != nil {
		return base // together they pass a limit
	}
	return laid
}

// replacing is the gene with another's identity. A lobe that stands in for a
// savannah lobe becomes one, and keeps that lobe's name and turn in the tick.
func (g Gene) replacing(other Gene) Gene {
	h := g.Header()
	if h.Identity = other.Header().Identity; h.Kind != KindSavannahLobe {
		return g.WithHeader(h)
	}
	lobe, replaced := g.Value().(*Lobe), other.Value().(*Lobe)
	lobe.Savannah, lobe.Name, lobe.Order = true, replaced.Name, replaced.Order
	return other.meanings.MakeGene(h, lobe)
}

// job is what a gene is for, however well it does it.
type job struct {
	kind    Kind
	sex     Sex
	subject string
}

func (g *Genome) jobOf(place int) job {
	gene := g.Gene(place)
	h := gene.Header()
	if !h.Kind.IsLobe() {
		return job{h.Kind, h.Sex, connectionsOf(gene.Value())}
	}
	layout := g.BrainLayout(h.Sex)
	for lobe := range min(layout.Lobes(), ConceptLobe+1) {
		if layout.Gene(lobe) == place {
			return job{KindLobe, h.Sex, string(rune(lobe))}
		}
	}
	// Past the first nine, a lobe's job is its own lineage's affair.
	return job{KindLobe, h.Sex, string(g.Tag())}
}
