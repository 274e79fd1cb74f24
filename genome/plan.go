package genome

// Plan is the lobes that one sex grows. Other genes' references to lobes and
// cells are wrapped to fit it.
type Plan struct {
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

// Plan is the plan of one sex's brain.
func (g *Genome) Plan(sex Sex) Plan {
	if sex == Female {
		return g.plans[1]
	}
	return g.plans[0]
}

// Lobes is the number of lobes.
func (p *Plan) Lobes() int { return int(p.lobes) }

// Cells is the number of cells in a lobe.
func (p *Plan) Cells(lobe int) int { return int(p.cells[lobe]) }

// Gene is the place in the file of the gene that grows a lobe.
func (p *Plan) Gene(lobe int) int { return int(p.genes[lobe]) }

// draw fills in the plan and returns the most dendrites that it could grow.
func (p *Plan) draw(g *Genome, lobeGenes []int, sex Sex) (dendrites int) {
	p.tagged = g.tagged
	// Copies come after all originals, so that duplication renumbers no lobe.
	for _, copies := range [...]bool{false, true} {
		for _, i := range lobeGenes {
			h := g.Header(i)
			if h.Stage != Baby || !h.In(sex) || (h.Generation > 0) != copies || p.lobes == MaxLobes {
				continue
			}
			lobe := g.grownLobe(i, int(p.lobes))
			p.genes[p.lobes], p.cells[p.lobes] = uint16(i), uint16(lobe.Cells())
			p.lobes++
			dendrites += lobe.Cells() * (int(lobe.Classes[0].MaxCount) + int(lobe.Classes[1].MaxCount))
		}
	}
	return dendrites
}

// grownLobe reads a lobe gene and sizes it for its place in the brain.
func (g *Genome) grownLobe(gene, place int) Lobe {
	kind := g.Header(gene).Kind
	l := Lobe{Savannah: kind == KindSavannahLobe}
	l.layout(&codec{in: g.body(gene, kind)})
	for l.Cells() < neededCells[place] {
		l.Width++
	}
	if l.Cells() > MaxLobeCells {
		l.Width, l.Height = 32, 32
	}
	l.X, l.Y = min(l.X, gridSize-l.Width), min(l.Y, gridSize-l.Height)
	return l
}

func (p *Plan) fitLobeNumber(lobe *uint8) {
	if *lobe >= p.lobes {
		*lobe %= max(p.lobes, 1)
	}
}

func (p *Plan) fitCell(c *Cell) {
	p.fitLobeNumber(&c.Lobe)
	if size := p.cells[c.Lobe]; c.Index >= size {
		c.Index %= max(size, 1)
	}
}

func (p *Plan) fitLocus(l *Locus, live *[tissueCount]uint8) {
	switch {
	case l.Organ == BrainOrgan && p.lobes > 0:
		p.fitLobeNumber(&l.Tissue)
	case l.Organ == BrainOrgan, l.Tissue >= tissueCount, l.Site >= live[l.Tissue],
		l.Tissue == SavannahTissue && !p.tagged:
		*l = DummyLocus
	}
}

func (l *Lobe) fit(p *Plan) {
	p.fitLobeNumber(&l.Classes[0].SourceLobe)
	p.fitLobeNumber(&l.Classes[1].SourceLobe)
}

func (r *Receptor) fit(p *Plan) { p.fitLocus(&r.Locus, &receptorSites) }

func (e *Emitter) fit(p *Plan) { p.fitLocus(&e.Locus, &emitterSites) }

func (in *Instinct) fit(p *Plan) {
	for i := range in.Cells {
		if cell := &in.Cells[i]; cell.Lobe == PerceptionLobe || cell.Lobe >= p.lobes {
			*cell = Cell{}
		} else {
			p.fitCell(cell)
		}
	}
}

func (l *Link) fit(p *Plan) {
	p.fitCell(&l.From)
	p.fitCell(&l.To)
	if p.fitCell(&l.Gate); l.Gating == Ungated {
		l.Gate = Cell{}
	}
}

func (b *Binding) fit(p *Plan) {
	p.fitCell(&b.First)
	b.Count = uint8(min(uint16(b.Count), p.cells[b.First.Lobe]-b.First.Index))
}
