package names

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"savannah/genome"
)

// List names the members of one numbered set. Each also answers to its noun
// and number, such as "chemical-71", which is all that an unnamed one has.
type List struct {
	noun    string
	names   []string
	numbers map[string]int
	size    int
}

// newList names a set of n. Words are separated by spaces; "_" leaves a member
// unnamed and "@12" skips to member 12.
func newList(noun string, n int, words string) *List {
	l := &List{noun, make([]string, n), map[string]int{}, n}
	for i := range l.names {
		l.names[i] = noun + "-" + strconv.Itoa(i)
		l.numbers[l.names[i]] = i
	}
	i := 0
	for word := range strings.FieldsSeq(words) {
		if place, err := strconv.Atoi(strings.TrimPrefix(word, "@")); word[0] == '@' && err == nil {
			i = place
			continue
		}
		if word != "_" {
			l.names[i], l.numbers[strings.ToLower(word)] = word, i
		}
		i++
	}
	return l
}

// Len is the number of members.
func (l *List) Len() int { return l.size }

// First is the list as a tag with n members has it.
func (l *List) First(n int) *List { return &List{l.noun, l.names[:min(n, len(l.names))], l.numbers, n} }

func (l *List) number(name string) (int, bool) {
	i, ok := l.numbers[name]
	if digits, numbered := strings.CutPrefix(name, l.noun+"-"); !ok && numbered {
		n, err := strconv.ParseUint(digits, 10, 8)
		i, ok = int(n), err == nil
	}
	return i, ok && i < l.size
}

// Name is the name of a member.
func (l *List) Name(i int) string {
	if i >= len(l.names) {
		return l.noun + "-" + strconv.Itoa(i)
	}
	return l.names[i]
}

// Find looks up a name in lower case. Its error suggests the likeliest one.
func (l *List) Find(name string) (int, error) {
	if i, ok := l.number(name); ok {
		return i, nil
	} else if _, named := l.numbers[name]; named {
		return 0, NeedsLaterTag(name)
	}
	if _, err := strconv.Atoi(name); err == nil {
		return 0, fmt.Errorf("no %s is called %q; write a name, or %s-N with N below %d", l.noun, name, l.noun, l.Len())
	}
	if l.Len() <= shortList {
		return 0, Unknown(l.noun, name, slices.Values(l.names))
	}
	return 0, Unknown(l.noun, name, maps.Keys(l.numbers))
}

// NeedsLaterTag is the error for something that this version has and the genome's tag lacks.
func NeedsLaterTag(what string) error {
	return fmt.Errorf("only a savannah genome with a later tag has %s; put tag = %q at the top of the file", what, genome.NewestTag())
}

// shortList is the most choices that an error spells out.
const shortList = 12

// Unknown is the error for a name that is none of the choices: it offers the
// nearest, or all of them when they are few and none is near.
func Unknown(noun, name string, choices iter.Seq[string]) error {
	name = fmt.Sprintf("%.64s", name)
	all := slices.Compact(slices.Sorted(choices))
	nearest, least, letters := "", 0, utf8.RuneCountInString(name)
	for _, choice := range all {
		d := levenshtein.ComputeDistance(name, choice)
		if letters > 2 && strings.Contains(choice, name) {
			d = min(d, 2)
		}
		if nearest == "" || d < least {
			nearest, least = choice, d
		}
	}
	switch {
	case len(all) == 0:
		return fmt.Errorf("no %s is called %q, for there are none", noun, name)
	case least > 2 && len(all) <= shortList:
		return fmt.Errorf("no %s is called %q; use one of: %s", noun, name, strings.Join(all, ", "))
	case least > max(2, letters/2):
		return fmt.Errorf("no %s is called %q, or anything like it; docs/format-toml.md lists the names", noun, name)
	}
	return fmt.Errorf("no %s is called %q; did you mean %q?", noun, name, nearest)
}
