package cli

import (
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/diagram"
	"savannah/internal/lab"
	"savannah/saves"
)

type showOptions struct {
	sex, stage       string
	kinds, words     []string
	brain, reactions string
	force            bool
}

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
	Name       string           `json:"name,omitempty"`
	Age        int              `json:"age,omitempty"`
	Generation int              `json:"generation,omitempty"`
	Ancestry   []saves.Ancestor `json:"ancestry,omitempty"`
}

func genomeShowCommand() *cobra.Command {
	var o showOptions
	cmd := &cobra.Command{
		Use:   "show FILE",
		Short: "Say what each gene does, and draw the brain and the reactions",
		Long: `List a genome's genes in words, each after its place in the file.

The counts and pictures are of what is expressed in one sex by one stage: an
export's or a creature's own, or else an adult male's. Giving --sex or --stage
also leaves out of the list the genes that such a creature has no use of.`,
		Example: `  savannah genome show founder --kind reaction --match glucose
  savannah genome show mum1.gen --sex female --stage baby
  savannah genome show founder --brain brain.png --reactions reactions.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.sex, "sex", "", "male or female")
	flags.StringVar(&o.stage, "stage", "", "baby, child, adolescent, youth, adult, old or senile, or 0 to 6")
	flags.StringSliceVar(&o.kinds, "kind", nil, "list only these kinds of gene, such as lobe,reaction")
	flags.StringArrayVar(&o.words, "match", nil, "list only genes whose words hold this `text`; repeat it to narrow further")
	flags.StringVar(&o.brain, "brain", "", "draw the brain's wiring in this PNG `file`")
	flags.StringVar(&o.reactions, "reactions", "", "draw the reaction network in this PNG `file`")
	flags.BoolVar(&o.force, "force", false, "replace pictures that exist")
	return cmd
}

func (o *showOptions) run(cmd *cobra.Command, file string) error {
	filter, err := o.filter()
	if err != nil {
		return usageError{err}
	}
	if err := o.checkPictures(); err != nil {
		return err
	}
	s, err := saves.Load(file)
	if err != nil {
		return err
	}
	if s.Sex == 0 {
		s.Sex, s.Stage = genome.Male, genome.Adult
	}
	if s.Sex = cmp.Or(filter.sex, s.Sex); o.stage != "" {
		s.Stage = filter.stage
	}
	g, brain := s.Genome, names.Of(s.Genome)
	grown := lab.Expressed(g, s.Sex, s.Stage)
	result := showResult{
		ID: g.ID(), Format: s.Format, Savannah: g.Savannah(), Genes: g.Len(), Sex: names.Sex(s.Sex), Stage: s.Stage,
		LobeCells: []int{}, Receptors: len(grown.Receptors), Emitters: len(grown.Emitters), Reactions: len(grown.Reactions),
		Links: len(grown.Links), List: listGenes(g, brain, filter),
	}
	for _, lobe := range grown.Lobes {
		result.LobeCells = append(result.LobeCells, lobe.Cells())
	}
	if in := s.Individual; in != nil {
		result.Name, result.Age, result.Generation, result.Ancestry = in.Name, in.Creature.Age(), in.Generation, in.Ancestry
	}
	if err := cmp.Or(
		o.draw(o.brain, func() image.Image { return diagram.Brain(&grown, brain) }),
		o.draw(o.reactions, func() image.Image { return diagram.Reactions(grown.Reactions) }),
	); err != nil {
		return err
	}
	return printResult(cmd, result, func(w *strings.Builder) {
		if s.Individual != nil {
			fmt.Fprintf(w, "%s, of generation %d, has lived %d steps.\n", cmp.Or(result.Name, "This creature"), result.Generation, result.Age)
		}
		for _, a := range result.Ancestry {
			fmt.Fprintf(w, "  %s: %s\n", a.Relation, a.Name)
		}
		plan := g.Plan(s.Sex)
		fmt.Fprintf(w, "Genome %s has %d genes.\nAs a %s at the %s stage: %d cells in %d lobes, %d links, %d receptors, %d emitters, %d reactions.\n",
			result.ID, result.Genes, result.Sex, names.Stage(s.Stage), plan.AllCells(), plan.Lobes(),
			result.Links, result.Receptors, result.Emitters, result.Reactions)
		if o.brain == "" && o.reactions == "" {
			describeGenes(w, result.List, len(o.kinds)+len(o.words) > 0)
		}
	})
}

func (o *showOptions) filter() (f geneFilter, err error) {
	f.stage = genome.Dead
	if o.sex != "" {
		sex, err := names.Sexes.Find(strings.ToLower(o.sex))
		if err != nil {
			return f, err
		}
		f.sex = genome.Sex(sex)
	}
	if o.stage != "" {
		stage, err := strconv.Atoi(o.stage)
		if err != nil {
			stage, err = names.Stages.Find(strings.ToLower(o.stage))
		}
		if err != nil || stage < 0 || stage > int(genome.Dead) {
			return f, cmp.Or(err, fmt.Errorf("there is no stage %d; they run from 0, baby, to 6, senile", stage))
		}
		f.stage = genome.Stage(stage)
	}
	for _, word := range o.words {
		f.words = append(f.words, strings.ToLower(word))
	}
	return f, f.wantKinds(o.kinds)
}

func (o *showOptions) checkPictures() error {
	for _, path := range []string{o.brain, o.reactions} {
		if path != "" && !strings.EqualFold(filepath.Ext(path), ".png") {
			return usagef("the picture %s is a PNG; end its name with .png", path)
		}
	}
	if o.brain != "" && filepath.Clean(o.brain) == filepath.Clean(o.reactions) {
		return usagef("--brain and --reactions need different files")
	}
	return checkWritable(o.force, o.brain, o.reactions)
}

func (o *showOptions) draw(path string, picture func() image.Image) error {
	if path == "" {
		return nil
	}
	return offerForce(saves.WriteFile(path, saves.Overwrite(o.force), func(w io.Writer) error { return png.Encode(w, picture()) }))
}
