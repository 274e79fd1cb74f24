package genome

// BrainLayout is the lobes that one sex grows. Other genes' references to lobes and
// cells are wrapped to fit it.
type BrainLayout struct {
	genes    [MaxLobes]uint16
	cells    [MaxLobes]uint16
	lobes    uint8
	meanings *Meanings
}

// JobCells is how many cells the lobe at a place must have for its fixed job, if it has one.
func (m *Meanings) JobCells(lobe int) int {
	switch lobe {
	case DriveLobe:
		return m.Drives
	case SourceLobe, NounLobe, AttentionLobe:
		return m.Nouns
	case VerbLobe, DecisionLobe:
		return m.Verbs
	case GeneralSenseLobe:
		return m.GeneralSenses
	}
	return 0
}

// widestFixed is the side of the largest square that one of those lobes may be.
const widestFixed = 32

// BrainLayout is the layout of one sex's brain.
func (g *Genome) BrainLayout(sex Sex) BrainLayout {
	if sex == Female {
		return g.layouts[1]
	}
	return g.layouts[0]
}

// Meanings is those of the genome's tag.
func (p *BrainLayout) Meanings() *Meanings { return p.meanings }

// Lobes is the number of lobes.
func (p *BrainLayout) Lobes() int { return int(p.lobes) }

// Cells is the number of cells in a lobe.
func (p *BrainLayout) Cells(lobe int) int { return int(p.cells[lobe]) }

// AllCells is the number of cells in the brain.
func (p *BrainLayout) AllCells() (n int) {
	for _, cells := range p.cells {
		n += int(cells)
	}
	return n
}

// Gene is the place in the file of the gene that grows a lobe.
func (p *BrainLayout) Gene(lobe int) int { return int(p.genes[lobe]) }

// BrainLayoutOf is the layout that a list of genes would have under a tag; where
// the sexes differ, the one with more lobes.
func BrainLayoutOf(genes []Gene, m *Meanings) BrainLayout {
	var lobeGenes []int
	for i, gene := range genes {
		if gene.Header().Kind.IsLobe() {
			lobeGenes = append(lobeGenes, i)
		}
	}
	male, female := BrainLayout{meanings: m}, BrainLayout{meanings: m}
	geneAt := func(i int) Gene { return genes[i] }
	male.addLobes(geneAt, lobeGenes, Male)
	if female.addLobes(geneAt, lobeGenes, Female); female.lobes > male.lobes {
		return female
	}
	return male
}

// unbounded is a layout with room for any cell, for judging a gene apart from a brain.
func unbounded(m *Meanings) *BrainLayout {
	p := &BrainLayout{lobes: MaxLobes, meanings: m}
	for lobe := range p.cells {
		p.cells[lobe] = MaxCells
	}
	return p
}

// addLobes fills in the lobes and returns the most dendrites that they could grow.
func (p *BrainLayout) addLobes(geneAt func(int) Gene, lobeGenes []int, sex Sex) (dendrites int) {
	// Copies come after all originals, so that duplication renumbers no lobe.
	for _, copies := range [...]bool{false, true} {
		for _, i := range lobeGenes {
			gene := geneAt(i)
			h := gene.Header()
			if h.Stage != Baby || !h.In(sex) || (h.Generation > 0) != copies || p.lobes == MaxLobes {
				continue
			}
			lobe := gene.grownLobe(int(p.lobes), p.meanings)
			p.genes[p.lobes], p.cells[p.lobes] = uint16(i), uint16(lobe.Cells())
			p.lobes++
			dendrites += lobe.Cells() * (int(lobe.Classes[0].MaxCount) + int(lobe.Classes[1].MaxCount))
		}
	}
	return dendrites
}

// grownLobe reads a lobe gene and sizes it for its place in the brain.
func (g Gene) grownLobe(place int, m *Meanings) Lobe {
	kind := g.Header().Kind
	l := Lobe{Savannah: kind == KindSavannahLobe}
	l.layout(g.meanings.reader(kind, g.body))
	for l.Cells() < m.JobCells(place) {
		l.Width++
	}
	if m.JobCells(place) > 0 && l.Cells() > widestFixed*widestFixed {
		l.Width, l.Height = widestFixed, widestFixed
	}
	l.X, l.Y = min(l.X, gridSize-l.Width), min(l.Y, gridSize-l.Height)
	return l
}
