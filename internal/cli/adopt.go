package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/runs"
	"savannah/world"
)

type adoptOptions struct {
	name   string
	copies int
}

type adoptedResult struct {
	ID   population.ID `json:"id"`
	Name string        `json:"name"`
}

func adoptCommand() *cobra.Command {
	o := adoptOptions{copies: 1}
	cmd := &cobra.Command{
		Use:   "adopt DIR FILE...",
		Short: "Put creatures or genomes into a run",
		Long: `Add to a run that is not going at the moment. A creature file arrives as it was,
with its name, generation and ancestry and all that it has learned; a genome or
an egg is hatched. The history records each as adopted.`,
		Example: `  savannah export north --creature 7 --out kito` + saves.CreatureExtension + `
  savannah adopt south kito` + saves.CreatureExtension + `
  savannah adopt south mine.toml --copies 20`,
		Args:              takes(2, many),
		ValidArgsFunction: inTurn(anyFolder, anyGenome),
		RunE:              o.run,
	}
	cmd.Flags().StringVar(&o.name, "name", "", "a name for the newcomers")
	cmd.Flags().Var(between(&o.copies, 1, world.MaxPopulation), "copies", "how many of each FILE")
	return cmd
}

func (o *adoptOptions) run(cmd *cobra.Command, args []string) (err error) {
	folder, err := runs.Open(args[0], 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	warn(cmd, folder.Warnings)
	run, ok := folder.Run.(*wild.Run)
	if !ok {
		return fmt.Errorf("the run in %s has no single shared savannah to put anyone in; give the FILEs to a new 'savannah breed'", args[0])
	}
	var adopted []adoptedResult
	for _, file := range args[1:] {
		contents, err := loadFile(cmd, file)
		if err != nil {
			return err
		}
		warn(cmd, contents.LeftBehind(file))
		newcomer := contents.AsIndividual()
		newcomer.Name = cmp.Or(o.name, newcomer.Name)
		for range o.copies {
			m, err := run.Adopt(newcomer)
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			adopted = append(adopted, adoptedResult{m.ID, m.Name})
		}
	}
	if err := folder.Save(); err != nil {
		return err
	}
	return printResult(cmd, map[string][]adoptedResult{"adopted": adopted}, func(w *strings.Builder) {
		for _, a := range adopted {
			fmt.Fprintf(w, "%s has joined as creature %d.\n", a.Name, a.ID)
		}
	})
}
