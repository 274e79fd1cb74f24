package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome/explain"
	"savannah/genome/names"
	"savannah/population"
	"savannah/saves/history"
	"savannah/saves/runs"
)

// lifeResult is a creature in brief.
type lifeResult struct {
	ID         population.ID     `json:"id"`
	Name       string            `json:"name"`
	Sex        string            `json:"sex"`
	Origin     population.Origin `json:"origin"`
	Generation int               `json:"generation"`
	Mother     population.ID     `json:"mother,omitempty"`
	Father     population.ID     `json:"father,omitempty"`
	BornDay    int               `json:"born_day"`
	DiedDay    int               `json:"died_day,omitempty"`
	Cause      string            `json:"cause,omitempty"`
}

// lookUpLife gives only the number of one whose record is lost.
func lookUpLife(run *runs.Snapshot, id population.ID) (lifeResult, error) {
	l, err := run.History.Life(id)
	if errors.Is(err, history.ErrUnrecorded) {
		return lifeResult{ID: id}, nil
	}
	r := lifeResult{l.ID, l.Name, names.Sex(l.Sex), l.Origin, l.Generation, l.Mother, l.Father, population.DayOf(l.Born), 0, l.Cause}
	if l.Dead() {
		r.DiedDay = population.DayOf(l.Died)
	}
	return r, err
}

func (l lifeResult) String() string {
	if l.Name == "" {
		return fmt.Sprintf("number %d, whose record is lost", l.ID)
	}
	came := map[population.Origin]string{population.Founded: "a founder", population.Adopted: "adopted on day %d", population.Hatched: "hatched on day %d"}[l.Origin]
	words := fmt.Sprintf("%s (number %d), %s of generation %d, %s", l.Name, l.ID, l.Sex, l.Generation, strings.Replace(came, "%d", fmt.Sprint(l.BornDay), 1))
	if l.Cause != "" {
		words += fmt.Sprintf(", died on day %d (%s)", l.DiedDay, l.Cause)
	}
	return words
}

type creatureResult struct {
	lifeResult
	Genome    string       `json:"genome"`
	Parents   []lifeResult `json:"parents"`
	Mutations []string     `json:"mutations"`
	Genes     []geneOrigin `json:"genes,omitempty"`
}

type geneOrigin struct {
	Number int        `json:"number"`
	Words  string     `json:"words"`
	First  lifeResult `json:"first"`
	Arose  bool       `json:"arose"` // in First, and was not merely brought by it
}

// tellCreature prints who a creature was, whose child, and where some of its genes came from.
func (o *exportOptions) tellCreature(cmd *cobra.Command, run *runs.Snapshot) error {
	found, err := run.Find(o.creature)
	if err != nil {
		return err
	}
	r := creatureResult{Genome: found.Genome.ID(), Parents: []lifeResult{}, Mutations: []string{}}
	if r.lifeResult, err = lookUpLife(run, found.ID); err != nil {
		return err
	}
	for _, id := range [...]population.ID{found.Mother, found.Father} {
		if id != population.Nobody {
			parent, err := lookUpLife(run, id)
			if err != nil {
				return err
			}
			r.Parents = append(r.Parents, parent)
		}
	}
	changes, err := run.History.Mutations(found.ID)
	if err != nil {
		return err
	}
	for _, c := range changes {
		r.Mutations = append(r.Mutations, c.Gene+": "+c.Words)
	}
	if r.Genes, err = o.traceGenes(run, found); err != nil {
		return err
	}
	return printResult(cmd, r, r.describe)
}

func (o *exportOptions) traceGenes(run *runs.Snapshot, of population.Profile) (all []geneOrigin, err error) {
	places, err := o.genes.places(of.Genome)
	for _, place := range places {
		first, arose, err := run.History.GeneOrigin(of.ID, of.Genome, place)
		if errors.Is(err, history.ErrUnrecorded) {
			err = fmt.Errorf("%w. %s", err, run.KeptSince())
		}
		if err != nil {
			return nil, err
		}
		origin := geneOrigin{Number: place + 1, Words: explain.Gene(names.Of(of.Genome), of.Genome.Gene(place)), Arose: arose}
		if origin.First, err = lookUpLife(run, first); err != nil {
			return nil, err
		}
		all = append(all, origin)
	}
	return all, err
}

func (r creatureResult) describe(w *strings.Builder) {
	fmt.Fprintf(w, "%s.\n", r.lifeResult)
	for i, parent := range r.Parents {
		fmt.Fprintf(w, "%s: %s.\n", [...]string{"Mother", "Father"}[i], parent)
	}
	for _, words := range r.Mutations {
		fmt.Fprintf(w, "New in it: %s\n", words)
	}
	for _, gene := range r.Genes {
		how := "It goes back unchanged to the first on record,"
		if gene.Arose {
			how = "It arose in"
		}
		fmt.Fprintf(w, "\nGene %d: %s\n%s %s.\n", gene.Number, gene.Words, how, gene.First)
	}
}
