package genome

// BrainLayout is the lobes that one sex grows. Other genes' references to lobes and
// cells are wrapped to fit it.
type BrainLayout struct {
	genes  [MaxLobes]uint16
	cells  [MaxLobes]uint16
	lobes  uint8
	tagged bool
}

// neededCells is how many cells the lobes with fixed jobs must have.
var neededCells = [MaxLobes]int{
	DriveLobe: DriveCount, SourceLobe: ObjectCount, VerbLobe: VerbCount, NounLobe: ObjectCount,
	GeneralSenseLobe: GeneralSenseCount, DecisionLobe: VerbCount, AttentionLobe: ObjectCount,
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

// BrainLayoutOf is the layout that a list of genes would have in a genome with the tag.
func BrainLayoutOf(genes []Gene, tag Tag, sex Sex) BrainLayout {
	var lobeGenes []int
	for i, gene := range genes {
		if gene.Header().Kind.IsLobe() {
			lobeGenes = append(lobeGenes, i)
		}
	}
	p := BrainLayout{tagged: tag == SavannahTag}
	p.draw(func(i int) Gene { return genes[i] }, lobeGenes, sex)
	return p
}

// draw fills in the lobes and returns the most dendrites that they could grow.
func (p *BrainLayout) draw(geneAt func(int) Gene, lobeGenes []int, sex Sex) (dendrites int) {
	// Copies come after all originals, so that duplication renumbers no lobe.
	for _, copies := range [...]bool{false, true} {
		for _, i := range lobeGenes {
			gene := geneAt(i)
			h := gene.Header()
			if h.Stage != Baby || !h.In(sex) || (h.Generation > 0) != copies || p.lobes == MaxLobes {
				continue
			}
			lobe := gene.grownLobe(int(p.lobes))
			p.genes[p.lobes], p.cells[p.lobes] = uint16(i), uint16(lobe.Cells())
			p.lobes++
			dendrites += lobe.Cells() * (int(lobe.Classes[0].MaxCount) + int(lobe.Classes[1].MaxCount))
		}
	}
	return dendrites
}

// grownLobe reads a lobe gene and sizes it for its place in the brain.
func (g Gene) grownLobe(place int) Lobe {
	l := Lobe{Savannah: g.Header().Kind == KindSavannahLobe}
	l.layout(&codec{in: g.body})
	for l.Cells() < neededCells[place] {
		l.Width++
	}
	if neededCells[place] > 0 && l.Cells() > widestFixed*widestFixed {
		l.Width, l.Height = widestFixed, widestFixed
	}
	l.X, l.Y = min(l.X, gridSize-l.Width), min(l.Y, gridSize-l.Height)
	return l
}
