package names

import (
	"fmt"
	"strings"

	"savannah/genome"
)

// Rule writes an SV-rule, such as "state PLUS type0". Steps that lie after an
// "end" are written too, for a mutation may wake them.
func Rule(r genome.Rule) string {
	n := len(r)
	for n > 1 && r[n-1] == genome.OpEnd {
		n--
	}
	words := make([]string, n)
	for i := range words {
		words[i] = Ops.Name(int(r[i]))
	}
	return strings.Join(words, " ")
}

var operatorSigns = strings.NewReplacer("+", " plus ", " - ", " minus ", "*", " times ")

// ParseRule reads a rule in lower case, where +, - and * may stand for their words.
func ParseRule(text string, m *genome.Meanings) (r genome.Rule, err error) {
	words := strings.Fields(operatorSigns.Replace(text))
	if len(words) > len(r) {
		return r, fmt.Errorf("a rule has at most %d steps and this has %d; shorten it", len(r), len(words))
	}
	for i, word := range words {
		op, err := Ops.First(max(m.Ops, genome.SavannahTag.Meanings().Ops)).Find(word)
		if err != nil && word[0] >= '0' && word[0] <= '9' {
			return r, fmt.Errorf("a rule has no constant %q; use 0, 1, 64 or 255, or have a receptor set chem0 to chem3", word)
		} else if err != nil {
			return r, err
		}
		r[i] = genome.Op(op)
	}
	return r, nil
}
