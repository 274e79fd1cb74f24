package explain

import (
	"savannah/genome"
	"savannah/genome/internal/align"
)

// renumbering says where cells have gone because the bindings that name them have moved.
type renumbering map[genome.Cell]genome.Cell

// moves is what the changes of one Diff share, so that undoing some leaves all links in one numbering.
type moves struct {
	forward, back renumbering
	folded        bool  // links moved with their cells, as they do in the text form
	edited        []int // the new places of the genes that the changes name
}

// renumberings gives the moves from the old genome to the new, and back.
func (m *matching) renumberings() (forward, back renumbering) {
	forward, back = renumbering{}, renumbering{}
	for i, j := range m.newOf {
		if j == align.None || m.before[i].Header().Kind != genome.KindBinding {
			continue
		}
		was, is := m.before[i].Value().(*genome.Binding), m.after[j].Value().(*genome.Binding)
		if was.First == is.First || was.Name != is.Name {
			continue
		}
		for from, to, left := was.First, is.First, min(was.Count, is.Count); left > 0; left-- {
			forward[from], back[to] = to, from
			from.Index, to.Index = from.Index+1, to.Index+1
		}
	}
	return forward, back
}

// apply moves a link or a tract with its cells, and leaves any other gene as it is.
func (r renumbering) apply(gene genome.Gene) genome.Gene {
	if len(r) == 0 {
		return gene
	}
	var cells []*genome.Cell
	value, moved := gene.Value(), gene
	switch v := value.(type) {
	case *genome.Link:
		cells = append(cells, &v.From, &v.To, &v.Gate)
	case *genome.Tract:
		cells = append(cells, &v.Cues, &v.Targets, &v.Teacher)
	}
	for _, cell := range cells {
		if to, found := r[*cell]; found {
			*cell = to
			moved = gene.WithValue(value)
		}
	}
	return moved
}
