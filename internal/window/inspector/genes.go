package inspector

import (
	"cmp"
	"fmt"
	"slices"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// geneList is one egg's genes in words, which take too long to work out for every frame.
type geneList struct {
	egg       *view.EggDetails
	brain     *names.Brain
	all       []geneRow
	inherited []geneSection

	group  string
	sought string
	open   int // the place of the gene whose page is open, or explain.Nowhere

	listOffset float64 // where the list was left for it
}

type geneRow struct {
	place int // or explain.Nowhere, for one that was lost
	words string
}

type geneSection struct {
	title  string
	colour art.Colour
	rows   []geneRow
}

const inheritedGroup = "Inherited"

var geneGroups = []string{"Looks", "Body", "Chemistry", "Instincts", "Brain"}

func groupOf(kind genome.Kind) string {
	switch kind {
	case genome.KindAppearance, genome.KindPigment:
		return "Looks"
	case genome.KindReceptor, genome.KindEmitter, genome.KindReaction, genome.KindHalfLives, genome.KindConcentration:
		return "Chemistry"
	case genome.KindStimulus, genome.KindInstinct:
		return "Instincts"
	case genome.KindLobe, genome.KindSavannahLobe, genome.KindLink, genome.KindBinding, genome.KindTract:
		return "Brain"
	}
	return "Body"
}

func listGenes(egg *view.EggDetails) geneList {
	l := geneList{egg: egg, brain: names.Of(egg.Genome), group: geneGroups[0], open: explain.Nowhere}
	for place, gene := range egg.Genome.Genes() {
		l.all = append(l.all, geneRow{place, explain.Gene(l.brain, gene)})
	}
	natural := cmp.Or(egg.Unedited, egg.Genome)
	if egg.Unedited != nil {
		edits := geneSection{title: "Your changes", colour: art.Leaf}
		for _, change := range explain.Diff(natural, egg.Genome) {
			edits.rows = append(edits.rows, geneRow{change.New, change.Words})
		}
		l.inherited = append(l.inherited, edits)
	}
	if mother, father := egg.Parents[0], egg.Parents[1]; mother.Genome != nil && father.Genome != nil {
		sections := []geneSection{{"New, by mutation", art.Gold, nil}, {"From its mother, " + mother.Name, art.Rose, nil}, {"From its father, " + father.Name, art.Sky, nil}}
		for _, gene := range explain.Trace(mother.Genome, father.Genome, natural) {
			if gene.Effect != "" {
				sections[0].rows = append(sections[0].rows, geneRow{gene.Place, gene.Words})
			} else if from := slices.Index([]explain.Source{explain.Mother, explain.Father}, gene.Source); from >= 0 && gene.Place != explain.Nowhere {
				sections[1+from].rows = append(sections[1+from].rows, l.all[gene.Place])
			}
		}
		l.inherited = append(l.inherited, sections...)
	}
	if l.inherited != nil {
		l.group = inheritedGroup
	}
	return l
}

func (s *tabPage) ownGenes() {
	if s.life.Egg != nil {
		s.genes(s.life.Egg)
	} else if s.actor == nil {
		s.paragraph("This run did not keep its genome.")
	}
}

func (s *tabPage) genes(egg *view.EggDetails) {
	l := &s.in.genes
	if l.egg != egg {
		*l = listGenes(egg)
	}
	if l.open != explain.Nowhere {
		s.gene(l)
		return
	}
	var chips []ui.Chip
	for _, group := range append([]string{inheritedGroup}, geneGroups...) {
		if group != inheritedGroup || l.inherited != nil {
			chips = append(chips, ui.Chip{Text: group, On: group == l.group && l.sought == "", Press: func() { l.group, l.sought = group, "" }})
		}
	}
	s.take(6)
	s.chips(append(chips, s.finder(&l.sought, "a word, such as hunger")))
	if l.group == inheritedGroup && l.sought == "" {
		for _, section := range l.inherited {
			s.geneSection(l, section)
		}
		s.paragraph("The rest are the same in both parents. Choose a gene to change it.")
		return
	}
	found := geneSection{title: "Choose a gene to change it", colour: ui.Muted}
	for _, row := range l.all {
		if l.sought == "" && groupOf(egg.Genome.Header(row.place).Kind) == l.group || l.sought != "" && contains(row.words, l.sought) {
			found.rows = append(found.rows, row)
		}
	}
	s.geneSection(l, found)
	if l.group == "Body" && l.sought == "" && !s.snapshot.Garden.BuildsBodies {
		s.paragraph("Size, legs and the like are inherited here, but tell only on the plains.")
	}
}

func (s *tabPage) geneSection(l *geneList, section geneSection) {
	s.heading(fmt.Sprintf("%s (%d)", section.title, len(section.rows)))
	s.grid(len(section.rows), 1, 40, 0, func(i int, r art.Rect) {
		row := section.rows[i]
		r.H -= 4
		region := ui.Region{Rect: r, Label: row.words}
		if row.place != explain.Nowhere {
			region.Press = func() { l.open, l.listOffset, *s.offset = row.place, *s.offset, 0 }
		}
		s.tile(region)
		s.Tint(section.colour).RoundBox(art.Rect{X: r.X + 6, Y: r.Y + 7, W: 4, H: r.H - 14}, 2)
		s.twoLines(art.Rect{X: r.X + 17, Y: r.Y, W: r.W - 23, H: r.H}, row.words, ui.Text)
	})
}
