// Package selection holds the measures that a population can be bred for.
//
//   - Read what a user asks for: [Parse], [Names].
//   - Take a measure: [JudgeOf].
package selection

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"savannah/population"
)

// ProgramPrefix goes before a shell command that prints a measure.
const ProgramPrefix = "exec:"

type measure struct {
	name  string
	judge population.Judge
}

var measures = slices.Concat(colours(), traits(), []measure{{population.LongLife, nil}, {"tameness", tameness}, {"exam", itemsPassed}})

// Names lists the built-in measures.
func Names() (names []string) {
	for _, m := range measures {
		names = append(names, m.name)
	}
	return names
}

// Parse reads "MEASURE" or "least:MEASURE", where a MEASURE is one of Names, in any
// letter case, or "exec:COMMAND".
func Parse(text string) (s population.Selection, err error) {
	text, s.Least = cutPrefix(strings.TrimSpace(text), population.LeastPrefix)
	if command, isProgram := cutPrefix(text, ProgramPrefix); isProgram {
		if s.Measure = ProgramPrefix + command; command == "" {
			err = errors.New("exec: needs a command after it")
		}
		return s, err
	}
	if s.Measure = strings.ToLower(text); !slices.Contains(Names(), s.Measure) {
		err = fmt.Errorf("%.40q is not a measure; choose from %s, or give exec:COMMAND", text, strings.Join(Names(), ", "))
	}
	return s, err
}

func cutPrefix(text, prefix string) (rest string, found bool) {
	if len(text) < len(prefix) || !strings.EqualFold(text[:len(prefix)], prefix) {
		return text, false
	}
	return strings.TrimSpace(text[len(prefix):]), true
}

// Program is the command that takes a selection's measure, if a user's program does.
func Program(s population.Selection) (command string, isProgram bool) {
	return strings.CutPrefix(s.Measure, ProgramPrefix)
}

// JudgeOf finds a built-in measure's Judge, or returns nil. It never runs a
// program, since a plan may have come from anyone.
func JudgeOf(s population.Selection) population.Judge {
	for _, m := range measures {
		if m.name == s.Measure {
			return m.judge
		}
	}
	return nil
}
