package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"savannah/genome"
	"savannah/genome/names"
	"savannah/population"
	"savannah/population/selection"
	"savannah/world"
)

// count is a flag's whole number, which is refused as it is read if it is out of range.
type count struct {
	value       *int
	least, most int
}

// between keeps a count in value, and takes what is there as its default.
func between(value *int, least, most int) count { return count{value, least, most} }

func (c count) Type() string   { return "N" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) error {
	n, err := strconv.Atoi(text)
	switch {
	case err == nil && n >= c.least && n <= c.most:
		*c.value = n
		return nil
	case c.most == many:
		return fmt.Errorf("give a whole number from %d up", c.least)
	}
	return fmt.Errorf("give a whole number from %d to %d", c.least, c.most)
}

// sexFlag is a flag's sex, and 0 for either.
type sexFlag struct{ value *genome.Sex }

func (s sexFlag) Type() string { return "SEX" }

func (s sexFlag) String() string {
	if *s.value == 0 {
		return "" // so that help shows no default
	}
	return names.Sex(*s.value)
}

func (s sexFlag) Set(text string) error {
	sex, err := names.Sexes.Find(strings.ToLower(text))
	*s.value = genome.Sex(sex)
	return err
}

func addSexFlag(cmd *cobra.Command, sex *genome.Sex, usage string) {
	cmd.Flags().Var(sexFlag{sex}, "sex", usage)
	suggest(cmd, "sex", oneOf(names.Sex(genome.Male), names.Sex(genome.Female)))
}

// selectFlag is a flag's measure to breed for.
type selectFlag struct{ value *population.Selection }

func (s selectFlag) Type() string   { return "MEASURE" }
func (s selectFlag) String() string { return s.value.String() }

func (s selectFlag) Set(text string) (err error) {
	*s.value, err = selection.Parse(text)
	return err
}

// mostWorkers is far above the cores of any one machine.
const mostWorkers = 4096

func addWorkersFlag(cmd *cobra.Command, workers *int) {
	cmd.Flags().Var(between(workers, 0, mostWorkers), "workers", "cores to use (default all)")
}

// worldChoices says in words what saves.LoadSettings takes.
func worldChoices() string {
	return strings.Join(world.Names(), ", ") + ", or a `FILE` from 'savannah settings'"
}

func addWorldFlag(cmd *cobra.Command, name *string, usual string) {
	cmd.Flags().StringVar(name, "world", usual, worldChoices())
	suggest(cmd, "world", filesOr(world.Names()...))
}
