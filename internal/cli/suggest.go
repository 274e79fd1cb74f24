package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/baseline"
	"savannah/genome/names"
)

// suggest tells the shell how to complete a flag's value.
func suggest(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}

var (
	anyFile   = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	anyFolder = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	anyGenome = filesOr(builtInGenomes...)
	anyMind   = filesOr(slices.Concat(builtInGenomes, baseline.Names())...)
)

func oneOf(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return beginning(words, typed), cobra.ShellCompDirectiveNoFileComp
	}
}

// filesOr offers words and files together. A shell turns to files only when it
// is offered nothing, so beside a word they have to be listed here.
func filesOr(words ...string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		offered := beginning(words, typed)
		if len(offered) > 0 {
			entries, _ := os.ReadDir(".") // the words will do alone
			for _, entry := range entries {
				if name := entry.Name(); strings.HasPrefix(name, typed) && !strings.HasPrefix(name, ".") {
					offered = append(offered, name)
				}
			}
		}
		return offered, cobra.ShellCompDirectiveDefault
	}
}

func beginning(words []string, typed string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, typed) })
}

// inTurn completes each argument in its own way, and any beyond them as the last.
func inTurn(each ...cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return each[min(len(args), len(each)-1)](cmd, args, typed)
	}
}

// only completes a command's one argument.
func only(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return inTurn(complete, cobra.NoFileCompletions)
}

// firstOf offers the first n names of a list.
func firstOf(n int, list *names.List) cobra.CompletionFunc {
	words := make([]string, n)
	for i := range words {
		words[i] = list.Name(i)
	}
	return oneOf(words...)
}
