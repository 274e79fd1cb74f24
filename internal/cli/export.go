package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"savannah/saves"
	"savannah/saves/runs"
	"savannah/saves/tables"
)

type exportOptions struct {
	out, creature string
	genes         geneNumbers
	files         fileWriter
}

func exportCommand() *cobra.Command {
	var o exportOptions
	cmd := &cobra.Command{
		Use:   "export [DIR]",
		Short: "Write a run's statistics and pedigree, or one of its creatures",
		Long: `Write a run's last save as files for other tools: daily statistics, species,
sweeps and the living as CSV, and the pedigree as ALife-standard CSV and Newick.
A run on islands adds those and its migrations.
A run by trial has its fitness and its line of champions instead.

With --creature, copy one out instead: anyone who ever lived, by its number or
name, or "best". An --out of .gen, .toml or .png takes the genome, and one of
.csv the pedigree of all its ancestors. A ` + saves.CreatureExtension + ` file takes the whole of a
living creature, with what it has learned. With no --out, it says who the
creature and its parents were, and with --gene, in whom a gene of its arose.`,
		Example: `  savannah export savannah-run
  savannah export savannah-run --creature best --out egg.png
  savannah export savannah-run --creature best --gene 12
  savannah export savannah-run --creature 7 --out kito` + saves.CreatureExtension,
		Args:              takes(0, 1),
		ValidArgsFunction: only(anyFolder),
		RunE:              o.run,
	}
	addFileFlag(cmd, &o.out, "out", "the folder to write to (default DIR/export), or the file for --creature")
	cmd.Flags().StringVar(&o.creature, "creature", "", `the number or name of one to copy out, or "best"`)
	suggest(cmd, "creature", oneOf("best"))
	o.genes.addFlag(cmd, "find the births that first had these genes of the --creature")
	o.files.addFlag(cmd)
	return cmd
}

func (o *exportOptions) run(cmd *cobra.Command, args []string) error {
	_, err := saves.FormatFor(o.out)
	write, forOne := o.writeTables, err == nil || o.whole()
	switch {
	case len(o.genes) > 0 && (o.creature == "" || o.out != ""):
		return usagef("--gene needs --creature, and prints its answer, so it takes no --out")
	case o.creature != "" && o.out == "":
		return readRun(cmd, args, 0, func(run *runs.Snapshot) error { return o.tellCreature(cmd, run) })
	case o.creature != "" && hasExtension(o.out, ".csv"):
		write = o.writeCreature
	case o.creature == "" && forOne:
		return usagef("writing %s needs --creature, with a number, a name or best", o.out)
	case o.creature != "" && !forOne:
		return usagef("--creature needs an --out that ends with %s, .gen, .toml, .png or .csv", saves.CreatureExtension)
	case forOne:
		write = o.writeCreature
	}
	return readRun(cmd, args, 0, func(run *runs.Snapshot) error {
		files, err := write(run)
		if err != nil {
			return err
		}
		return printResult(cmd, map[string][]string{"files": files}, func(w *strings.Builder) {
			fmt.Fprintf(w, "Wrote %s\n", strings.Join(files, "\n      "))
		})
	})
}

func (o *exportOptions) writeTables(run *runs.Snapshot) (files []string, err error) {
	all := tables.Of(run.Plan())
	dir := cmp.Or(o.out, filepath.Join(run.Dir, "export"))
	for _, table := range all {
		files = append(files, filepath.Join(dir, table.Name))
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("%w; give --out a folder that can be written in", err)
	}
	if err := o.files.check(files...); err != nil {
		return nil, err
	}
	for i, table := range all {
		if err := o.files.write(files[i], func(w io.Writer) error { return table.Write(w, run) }); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (o *exportOptions) whole() bool {
	return hasExtension(o.out, saves.CreatureExtension)
}

func (o *exportOptions) writeCreature(run *runs.Snapshot) ([]string, error) {
	if err := o.files.check(o.out); err != nil {
		return nil, err
	}
	found, err := run.Find(o.creature)
	if err != nil {
		return nil, err
	}
	if hasExtension(o.out, ".csv") {
		return []string{o.out}, o.files.write(o.out, func(w io.Writer) error { return tables.WriteAncestors(w, run, found.ID) })
	}
	if !o.whole() {
		return []string{o.out}, o.files.writeGenome(o.out, saves.Contents{Genome: found.Genome})
	}
	individual, err := run.Individual(found.ID)
	if errors.Is(err, runs.ErrNotAlive) {
		return nil, fmt.Errorf("%w; end --out with .gen, .toml or .png", err)
	} else if err != nil {
		return nil, err
	}
	return []string{o.out}, o.files.writeCreature(o.out, individual)
}
