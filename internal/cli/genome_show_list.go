package cli

import (
	"fmt"
	"slices"
	"strings"

	"savannah/genome"
	"savannah/genome/explain"
	"savannah/genome/names"
)

// geneFilter chooses the genes that show lists.
type geneFilter struct {
	sex    genome.Sex   // 0 for both
	stage  genome.Stage // the last whose genes are listed
	kinds  []genome.Kind
	words  []string
	places []int // nil for all
}

func (f *geneFilter) wantKinds(kinds []string) error {
	for _, name := range kinds {
		name = strings.ToLower(name)
		kind, err := names.Kinds.Find(name)
		if singular, errSingular := names.Kinds.Find(strings.TrimSuffix(name, "s")); errSingular == nil {
			kind = singular
		} else if err != nil {
			return err
		}
		f.kinds = append(f.kinds, genome.Kind(kind))
	}
	return nil
}

func (f *geneFilter) admits(h genome.Header) bool {
	return (f.sex == 0 || h.In(f.sex)) && (h.Stage <= f.stage || h.Kind.IgnoresStage()) &&
		(len(f.kinds) == 0 || slices.Contains(f.kinds, h.Kind) || slices.Contains(f.kinds, heading(h.Kind)))
}

// heading is the kind that a gene is listed under.
func heading(kind genome.Kind) genome.Kind {
	if kind.IsLobe() {
		return genome.KindLobe
	}
	return kind
}

type listedGene struct {
	Place   int      `json:"place"` // counting from 1
	Kind    string   `json:"kind"`
	ID      uint16   `json:"id"`
	Words   string   `json:"words"`
	Details []string `json:"details,omitempty"`

	heading genome.Kind
}

func listGenes(g *genome.Genome, brain *names.Brain, f geneFilter) []listedGene {
	list := []listedGene{}
	for i, gene := range g.Genes() {
		h := gene.Header()
		if !f.admits(h) || f.places != nil && !slices.Contains(f.places, i) {
			continue
		}
		item := listedGene{i + 1, h.Kind.String(), h.ID, explain.Gene(brain, gene), explain.Details(brain, gene), heading(h.Kind)}
		all := strings.ToLower(item.Words + "\n" + strings.Join(item.Details, "\n"))
		if !slices.ContainsFunc(f.words, func(word string) bool { return !strings.Contains(all, word) }) {
			list = append(list, item)
		}
	}
	return list
}

// describeGenes prints a list by kind. The game's poses and gaits, which do
// nothing here, are only counted unless the list was narrowed to them.
func describeGenes(w *strings.Builder, list []listedGene, narrowed bool) {
	var byKind [genome.KindCount][]listedGene
	for _, item := range list {
		byKind[item.heading] = append(byKind[item.heading], item)
	}
	for number, items := range byKind {
		kind := genome.Kind(number)
		if len(items) == 0 {
			continue
		}
		fmt.Fprintf(w, "\n%s genes (%d)\n", capitalised(kind.String()), len(items))
		if (kind == genome.KindPose || kind == genome.KindGait) && !narrowed {
			fmt.Fprintf(w, "       unused here; --kind %s lists them\n", kind)
			continue
		}
		for _, item := range items {
			fmt.Fprintf(w, "%5d  %s\n", item.Place, item.Words)
			for _, detail := range item.Details {
				fmt.Fprintf(w, "         %s\n", detail)
			}
		}
	}
	if len(list) == 0 {
		w.WriteString("\nNo gene matches.\n")
	}
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
