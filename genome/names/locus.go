package names

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"savannah/genome"
)

// Loci is the loci that one kind of gene can reach.
type Loci struct {
	lobeSites *List
	live      func(*genome.Meanings) *genome.Sites
	firstCell int    // the site of a lobe's first cell
	cellPart  string // what of a cell that site is
	body      map[string]genome.Locus
	bodyNames map[genome.Locus]string
}

const freeBytes = "free-0 free-1 free-2 free-3 free-4 free-5 free-6 free-7"

var tissues = []string{"somatic", "circulatory", "reproductive", "immune", "sensorimotor", "drives", "body"}

// The two sets of loci.
var (
	ReceptorLoci = newLoci(func(m *genome.Meanings) *genome.Sites { return &m.Receptors }, `threshold leak rest
		type0-susceptibility-relax type0-stw-relax type0-ltw-period type0-gain-period type0-loss-period
		type1-susceptibility-relax type1-stw-relax type1-ltw-period type1-gain-period type1-loss-period
		chem0 chem1 chem2 chem3`, "state",
		"leave-baby leave-child leave-adolescent leave-youth leave-adult leave-old leave-senile",
		freeBytes, "gamete conception", "die",
		involuntary+" involuntary-7 gait-0 gait-1 gait-2 gait-3 gait-4 gait-5 gait-6 gait-7",
		drives, "vigour digestion growth call")
	EmitterLoci = newLoci(func(m *genome.Meanings) *genome.Sites { return &m.Emitters },
		"activity type0-loose type1-loose", "output",
		"muscle", freeBytes, "fertile pregnant", "dead", "always asleep cold hot light crowding", drives,
		"fat carbohydrate protein hydration temperature cleanliness health ate drank hurt danger size nightfall courted egg")
)

func newLoci(live func(*genome.Meanings) *genome.Sites, lobeSites, cellPart string, tissueSites ...string) *Loci {
	l := &Loci{
		live: live, lobeSites: newList("site", 256, lobeSites), firstCell: len(strings.Fields(lobeSites)), cellPart: cellPart + " of ",
		body: map[string]genome.Locus{"nowhere": genome.DummyLocus}, bodyNames: map[genome.Locus]string{},
	}
	for tissue, sites := range tissueSites {
		for site, name := range strings.Fields(sites) {
			l.body[tissues[tissue]+"."+name] = genome.Locus{Organ: genome.BodyOrgan, Tissue: uint8(tissue), Site: uint8(site)}
		}
	}
	for name, locus := range l.body {
		l.bodyNames[locus] = name
	}
	return l
}

// Locus is the name of a fitted locus, such as "drives.hunger", "concept.chem0"
// or "output of decision.eat".
func (b *Brain) Locus(loci *Loci, l genome.Locus) string {
	if l.Organ == genome.BodyOrgan {
		return loci.bodyNames[l]
	}
	if index := int(l.Site) - loci.firstCell; index >= 0 && index < min(genome.LocusCells, b.layout.Cells(int(l.Tissue))) {
		return loci.cellPart + b.Cell(genome.Cell{Lobe: l.Tissue, Index: uint16(index)})
	}
	return b.Lobe(l.Tissue) + "." + loci.lobeSites.Name(int(l.Site))
}

// ParseLocus reads what Locus writes.
func (b *Brain) ParseLocus(loci *Loci, name string) (genome.Locus, error) {
	if l, ok := loci.body[name]; ok {
		if l != genome.DummyLocus && !loci.live(b.Meanings()).InBody(l) {
			return l, NeedsLaterTag(name)
		}
		return l, nil
	}
	if cellName, ok := strings.CutPrefix(name, loci.cellPart); ok {
		cell, err := b.ParseCell(cellName)
		if err == nil && cell.Index >= genome.LocusCells {
			err = fmt.Errorf("%s is cell %d of its lobe, and chemistry reaches only the first %d; move it up", cellName, cell.Index, genome.LocusCells)
		}
		return genome.Locus{Tissue: cell.Lobe, Site: uint8(loci.firstCell + int(cell.Index))}, err
	}
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		lobe, isLobe := b.lobes[name[:dot]]
		if site, ok := loci.lobeSites.numbers[name[dot+1:]]; ok && isLobe {
			return genome.Locus{Tissue: lobe, Site: uint8(site)}, nil
		}
	}
	choices := slices.Collect(maps.Keys(loci.body))
	for lobe := range b.layout.Lobes() {
		for site := range loci.firstCell + genome.LocusCells {
			choices = append(choices, b.Locus(loci, genome.Locus{Tissue: uint8(lobe), Site: uint8(site)}))
		}
	}
	return genome.Locus{}, Unknown("locus", name, slices.Values(choices))
}
