package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"savannah/population"
)

// refuseUnused is for a command that breeds, whose result would be taken to follow from those settings.
func refuseUnused(file, work string, keys []string) error {
	if len(keys) == 0 {
		return nil
	}
	return usagef("%s changes %s, which %s cannot honour; take that out of the file", file, strings.Join(keys, " and "), work)
}

// unusedInScoring is UnusedAlone for a command that takes no population from the settings either.
func unusedInScoring(s population.Settings) []string {
	if s.Population != population.SettingsFor(s.World).Population {
		return append([]string{"population"}, s.UnusedAlone()...)
	}
	return s.UnusedAlone()
}

// warnOfUnused is for a command that only scores minds, since the file that a line was bred with is the one to score it with.
func warnOfUnused(cmd *cobra.Command, file string, s population.Settings) {
	if keys := unusedInScoring(s); len(keys) > 0 {
		warn(cmd, []string{file + " changes " + strings.Join(keys, " and ") + ", which can make no difference to a lone life"})
	}
}
