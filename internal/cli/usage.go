package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// usageError marks a command line that is wrong, as opposed to one that failed.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// many is no upper limit, on arguments or on a number.
const many = math.MaxInt

// takes counts arguments, and names a missing one from the command's Use. It
// repeats none, for a stray one may well be a URL with its password.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usagef("%s is missing\nUsage: %s", strings.TrimSuffix(strings.Fields(cmd.Use)[1+len(args)], "..."), cmd.UseLine())
		case len(args) > most:
			return usagef("too many arguments; a value needs its flag before it, and quotation marks if it has a space\nUsage: %s", cmd.UseLine())
		}
		return nil
	}
}

// noCommand refuses any argument to a group of commands, since it named none of them.
func noCommand(group *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	group.SuggestionsMinimumDistance = 2
	if near := group.SuggestionsFor(args[0]); len(near) > 0 {
		return usagef("no command is called %q; did you mean %q?", args[0], near[0])
	}
	for _, sub := range group.Commands() {
		if within, _, _ := sub.Find(args[:1]); within != sub {
			return usagef("no command is called %q; did you mean '%s'?", args[0], within.CommandPath())
		}
	}
	return usagef("'%s' has no command called %q", group.CommandPath(), args[0])
}

// wanted says what to give a flag of each of pflag's types, whose own errors speak of Go.
var wanted = map[string]string{
	"bool":     "no value, or true or false",
	"duration": "a time in hours, minutes or seconds, such as 48h, 90m or 30s",
	"float64":  "a number, such as 0.01",
	"int":      "a whole number",
	"uint64":   "a whole number from 0 up",
}

// explainFlagError says what would have been right.
func explainFlagError(cmd *cobra.Command, err error) error {
	if cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		return noCommand(cmd, cmd.Flags().Args())
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		advice := errors.Unwrap(bad).Error()
		if kind, ok := wanted[bad.GetFlag().Value.Type()]; ok {
			advice = "give " + kind
		}
		return usagef("--%s is %q; %s", bad.GetFlag().Name, bad.GetValue(), advice)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		_, meaning := pflag.UnquoteUsage(bare.GetFlag())
		return usagef("--%s needs a value: %s", bare.GetFlag().Name, meaning)
	}
	var known []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
	return usagef("%w; the flags are %s", err, strings.Join(known, ", "))
}
