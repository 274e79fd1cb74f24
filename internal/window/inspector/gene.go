package inspector

import (
	"cmp"
	"strings"

	"savannah/genome/explain"
	"savannah/genome/text"
	"savannah/internal/art"
	"savannah/internal/window/ui"
	"savannah/internal/window/view"
)

// gene is the page on which one gene is read and changed.
func (s *tabPage) gene(l *geneList) {
	gene := l.egg.Genome.Gene(l.open)
	s.take(6)
	s.chips([]ui.Chip{{Text: "‹ All genes", Press: func() { l.open, *s.offset = explain.Nowhere, l.listOffset }}})
	s.heading(explain.Label(gene.Header().Kind, l.open))
	s.prose(art.Body, ui.Text, l.all[l.open].words)
	s.paragraph("Choose a setting to change it. The change goes into an egg, and never into a living creature.")
	s.take(6)
	fields := text.Fields(gene, l.brain)
	s.grid(len(fields), 1, 31, 0, func(i int, r art.Rect) {
		field := fields[i]
		r.H -= 3
		s.tile(ui.Region{Rect: r, Label: field.Key, Press: func() {
			egg, place := l.egg, l.open // another page may be open by the time of the answer
			s.in.Ask(ui.Question{Label: field.Key, Text: field.Value, Submit: func(value string) error { return s.in.edit(egg, place, field.Key, value) }})
		}})
		key := art.Small.Clip(field.Key, r.W/2)
		s.Tint(ui.Muted).Text(art.Small, r.X+10, r.Y+14, key)
		s.Tint(ui.Text).TextRight(art.Caption, r.X+r.W-10, r.Y+14, art.Caption.Clip(field.Value, r.W-32-art.Small.Width(key)))
	})
}

// edit opens a copy of an egg in which one setting of a gene is changed, at that gene.
func (in *Inspector) edit(from *view.EggDetails, place int, key, value string) error {
	edited, err := text.SetField(from.Genome, place, key, value)
	if err != nil || edited == from.Genome {
		return err
	}
	const mark = ", edited"
	egg := from.WithGenome(edited)
	egg.Label, egg.Unedited = strings.TrimSuffix(egg.Label, mark)+mark, cmp.Or(egg.Unedited, from.Genome)
	in.openEgg(egg)
	in.genes = listGenes(egg)
	in.genes.open = place
	return nil
}
