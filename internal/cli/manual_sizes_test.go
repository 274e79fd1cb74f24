//go:build unix

package cli_test

import (
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"savannah/internal/experiment"
	"savannah/population"
	"savannah/saves/runs"
)

// smallSizes are flags to follow a command's own, and so to override them.
func smallSizes(cmd *cobra.Command, dir string) (flags []string) {
	most := map[string]int{
		"population": 10, "islands": 2, "days": 1, "generations": 1, "lives": 2, "seeds": 1,
		"creatures": 1, "times": 1, "count": 2, "copies": 2, "contests": 1, "contestants": 4,
	}
	// These would be refused where they mean nothing.
	var meaningless []string
	switch cmd.Name() {
	case "breed":
		if value(cmd, "by") == string(population.ByTrial) || byTrial(filepath.Join(dir, value(cmd, "out"))) {
			meaningless = []string{"days"}
		}
		if cmd.Flags().Changed("at-day") {
			most["at-day"] = 1
		}
	case "report":
		if byTrial(filepath.Join(dir, runArgument(cmd))) {
			meaningless = []string{"lives", "contests", "contestants"}
		}
	case "train":
		if !cmd.Flags().Changed("pet") && !cmd.Flags().Changed("slap") {
			meaningless = []string{"times"}
		}
	case "exam":
		if !cmd.Flags().Changed("item") {
			flags = append(flags, "--item=trick")
		}
	case "experiment":
		if e, _ := experiment.Named(cmd.Flags().Arg(0)); e.Generations == 0 {
			meaningless = []string{"generations"}
		}
	}
	for _, name := range meaningless {
		delete(most, name)
	}
	for name, size := range most {
		if flag := cmd.Flag(name); flag != nil {
			// Left at 0, a size is the command's own or has no limit.
			if n, _ := strconv.Atoi(flag.Value.String()); n > size || n == 0 && !flag.Changed {
				flags = append(flags, fmt.Sprintf("--%s=%d", name, size))
			}
		}
	}
	return flags
}

// value is a flag's, or "" if the command has no such flag.
func value(cmd *cobra.Command, name string) string {
	if flag := cmd.Flag(name); flag != nil {
		return flag.Value.String()
	}
	return ""
}

func runArgument(cmd *cobra.Command) string { return append(cmd.Flags().Args(), "savannah-run")[0] }

func byTrial(dir string) bool {
	run, err := runs.Read(dir, 1)
	if err != nil {
		return false
	}
	defer func() { _ = run.Close() }()
	return run.Plan().By == population.ByTrial
}
