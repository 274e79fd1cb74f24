package cli

import (
	"cmp"
	"fmt"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/population"
	"savannah/saves"
)

type showResult struct {
	ID        string       `json:"id"`
	Format    saves.Format `json:"format"`
	Savannah  bool         `json:"savannah"`
	Genes     int          `json:"genes"`
	Sex       string       `json:"sex"`
	Stage     genome.Stage `json:"stage"`
	LobeCells []int        `json:"lobe_cells"`
	Receptors int          `json:"receptors"`
	Emitters  int          `json:"emitters"`
	Reactions int          `json:"reactions"`
	Links     int          `json:"links"`
	List      []listedGene `json:"list"`
	// For a creature file:
	Name       string                `json:"name,omitempty"`
	Age        int                   `json:"age,omitempty"`
	Generation int                   `json:"generation,omitempty"`
	Ancestry   []population.Ancestor `json:"ancestry,omitempty"`
}

func newShowResult(s saves.Contents, grown *genome.Expression, list []listedGene) showResult {
	g := s.Genome
	result := showResult{
		ID: g.ID(), Format: s.Format, Savannah: g.Savannah(), Genes: g.Len(), Sex: names.Sex(s.Sex), Stage: s.Stage,
		LobeCells: []int{}, Receptors: len(grown.Receptors), Emitters: len(grown.Emitters), Reactions: len(grown.Reactions),
		Links: len(grown.Links), List: list,
	}
	for _, lobe := range grown.Lobes {
		result.LobeCells = append(result.LobeCells, lobe.Cells())
	}
	if in := s.Individual; in != nil {
		result.Name, result.Age, result.Generation, result.Ancestry = in.Name, in.Creature.Age(), in.Generation, in.Ancestry
	}
	return result
}

// describe gives all but the list of genes.
func (r showResult) describe(w *strings.Builder, s saves.Contents) {
	if s.Individual != nil {
		fmt.Fprintf(w, "%s, of generation %d, has lived %d steps.\n", cmp.Or(r.Name, "This creature"), r.Generation, r.Age)
	}
	for _, a := range r.Ancestry {
		fmt.Fprintf(w, "  %s: %s\n", a.Relation, a.Name)
	}
	plan := s.Genome.BrainLayout(s.Sex)
	fmt.Fprintf(w, "Genome %s has %d genes.\nAs a %s at the %s stage: %d cells in %d lobes, %d links, %d receptors, %d emitters, %d reactions.\n",
		r.ID, r.Genes, r.Sex, names.Stage(s.Stage), plan.AllCells(), plan.Lobes(),
		r.Links, r.Receptors, r.Emitters, r.Reactions)
}
