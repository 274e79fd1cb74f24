package explain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// Mutation puts a mutation in one line, in the names of the child's brain.
func Mutation(brain *names.Brain, m genome.Mutation) string {
	before, after := m.Genes(brain.Meanings())
	switch m.Kind {
	case genome.Omission:
		return "lost: " + Gene(brain, before)
	case genome.Duplication:
		return "doubled: " + Gene(brain, after)
	}
	words, _ := describeEdit(brain, brain, before, after)
	return words
}

const unchanged = "no change in meaning: "

// Silent reports whether Mutation's words say that nothing changed but bytes.
func Silent(words string) bool { return strings.HasPrefix(words, unchanged) }

// maxEdits is how many changed settings of one gene are spelled out.
const maxEdits = 8

// describeEdit says what a gene does now and which of its settings changed; it is
// silent if none did, the bytes only saying the same in another way.
func describeEdit(oldBrain, newBrain *names.Brain, before, after genome.Gene) (words string, silent bool) {
	old := settings(oldBrain, before)
	var edits []string
	for i, field := range settings(newBrain, after) {
		if was := old[i].Value; was != field.Value {
			edits = append(edits, edit(field.Key, was, field.Value))
		}
	}
	now := sentenceFor(newBrain, after)
	if len(edits) == 0 {
		return unchanged + now.String(), true
	}
	if len(edits) > maxEdits {
		edits = append(edits[:maxEdits], fmt.Sprintf("and %d more", len(edits)-maxEdits))
	}
	details := strings.Join(edits, "; ")
	if was, is, ok := Reweighted(before, after); ok {
		details = edit("weight", names.Weight(was), names.Weight(is))
	}
	switch kind := after.Header().Kind; {
	case kind == genome.KindHalfLives:
		return "the rates of decay: " + details, false
	case kind.IsLobe():
		return lobeSubject(oldBrain, before) + ": " + details, false
	case now == sentenceFor(oldBrain, before):
		return now.String() + ": " + details, false
	}
	return strings.Replace(now.subject+" now "+now.predicate, " now is ", " is now ", 1) + " (" + details + ")", false
}

// Reweighted reports whether two genes are links that differ in nothing but their weights.
func Reweighted(before, after genome.Gene) (was, is genome.Weight, ok bool) {
	if before.Header() != after.Header() || before.Header().Kind != genome.KindLink {
		return 0, 0, false
	}
	a, b := before.Value().(*genome.Link), after.Value().(*genome.Link)
	was, is, b.Weight = a.Weight, b.Weight, a.Weight
	return was, is, *a == *b
}

func edit(key, was, is string) string {
	was, is = printable(was), printable(is)
	if strings.Contains(is, "->") || key == "binding" || key == "doses" {
		return "was " + was // the sentence has just said what it is
	}
	return key + " " + cmp.Or(was, "none") + " → " + cmp.Or(is, "none")
}

// printable quotes a value with control characters, as a name from a file may have.
func printable(value string) string {
	if strings.ContainsFunc(value, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.QuoteToASCII(value)
	}
	return value
}
