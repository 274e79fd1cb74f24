package cli

import (
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/diagram"
	"savannah/internal/lab"
)

type showOptions struct {
	sex              genome.Sex
	stage            string
	kinds, words     []string
	genes            geneNumbers
	brain, reactions string
	files            fileWriter
}

func genomeShowCommand() *cobra.Command {
	var o showOptions
	cmd := &cobra.Command{
		Use:   "show FILE",
		Short: "Say what each gene does, and draw the brain and the reactions",
		Long: `List a genome's genes in words, each after its number: its place in the file,
which diff, check, assay and a run's report give too.

The counts and pictures are of what is expressed in one sex by one stage: an
export's or a creature's own, or else an adult male's. Giving --sex or --stage
also leaves out of the list the genes that such a creature has no use of.`,
		Example: `  savannah genome show founder --kind reaction --match glucose
  savannah genome show mum1.gen --sex female --stage baby
  savannah genome show founder --brain brain.png --reactions reactions.png`,
		Args:              takes(1, 1),
		ValidArgsFunction: only(anyGenome),
		RunE:              func(cmd *cobra.Command, args []string) error { return o.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	addSexFlag(cmd, &o.sex, "male or female")
	flags.StringVar(&o.stage, "stage", "", "baby, child, adolescent, youth, adult, old or senile, or 0 to 6")
	suggest(cmd, "stage", firstOf(int(genome.Dead), names.Stages))
	flags.StringSliceVar(&o.kinds, "kind", nil, "list only these kinds of gene, such as lobe,reaction")
	suggest(cmd, "kind", firstOf(genome.KindCount, names.Kinds))
	flags.StringArrayVar(&o.words, "match", nil, "list only genes whose words hold this `TEXT`; repeat it to narrow further")
	o.genes.addFlag(cmd, "list only these genes")
	addFileFlag(cmd, &o.brain, "brain", "draw the brain's wiring in this PNG `FILE`")
	addFileFlag(cmd, &o.reactions, "reactions", "draw the reaction network in this PNG `FILE`")
	o.files.addFlag(cmd)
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
	s, err := loadFile(cmd, file)
	if err != nil {
		return err
	}
	if filter.places, err = o.genes.places(s.Genome); err != nil {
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
	result := newShowResult(s, &grown, listGenes(g, brain, filter))
	if err := cmp.Or(
		o.draw(o.brain, func() image.Image { return diagram.Brain(&grown, brain) }),
		o.draw(o.reactions, func() image.Image { return diagram.Reactions(grown.Reactions) }),
	); err != nil {
		return err
	}
	return printResult(cmd, result, func(w *strings.Builder) {
		result.describe(w, s)
		if o.brain == "" && o.reactions == "" {
			describeGenes(w, result.List, len(o.kinds)+len(o.words)+len(o.genes) > 0)
		}
	})
}

func (o *showOptions) filter() (f geneFilter, err error) {
	f.sex, f.stage = o.sex, genome.Dead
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
		if path != "" && !hasExtension(path, ".png") {
			return usagef("the picture %s is a PNG; end its name with .png", path)
		}
	}
	return o.files.check(o.brain, o.reactions)
}

func (o *showOptions) draw(path string, picture func() image.Image) error {
	return o.files.write(path, func(w io.Writer) error { return png.Encode(w, picture()) })
}
