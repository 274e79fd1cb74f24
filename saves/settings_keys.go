package saves

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/genome/names"
	"savannah/saves/envelope"
)

// These are far beyond any real file, and keep the work in step with its size.
const (
	mostSettings = 1000
	longestKey   = 100
)

// setting is where a key stands in a file, and its value as written.
type setting struct {
	line  int
	kind  unstable.Kind
	value string
}

var kindsWanted = map[unstable.Kind]string{
	unstable.Integer: "a whole number, such as 40", unstable.Float: "a number, such as 0.5",
	unstable.Bool: "true or false", unstable.String: `text in quotes`, unstable.Table: "a [heading] with keys below it",
}

func (s setting) check(key string, known map[string]setting) error {
	wanted, ok := known[key]
	switch {
	case !ok:
		return names.Unknown("setting", key, maps.Keys(known))
	case s.kind != wanted.kind && (s.kind != unstable.Integer || wanted.kind != unstable.Float):
		return fmt.Errorf("%s must be %s", key, kindsWanted[wanted.kind])
	}
	return nil
}

// checkKeys sees that a text has only the keys of a complete one, and finds them.
func checkKeys(text, complete []byte) (map[string]setting, error) {
	known, _ := keysOf(complete)
	given, err := keysOf(text)
	// The version goes first, lest a newer file's novelties be taken for mistakes.
	if v, found := given["version"]; found && v.kind == unstable.Integer && v.value != strconv.Itoa(settingsVersion) {
		if n, _ := strconv.Atoi(v.value); n > settingsVersion {
			return nil, fmt.Errorf("line %d: %w: the settings are version %d and this Savannah reads up to %d; upgrade to open them", v.line, envelope.ErrNewer, n, settingsVersion)
		}
		return nil, fmt.Errorf("line %d: version must be %d", v.line, settingsVersion)
	}
	if err != nil {
		return nil, err
	}
	for _, key := range slices.SortedFunc(maps.Keys(given), func(a, b string) int { return cmp.Or(given[a].line-given[b].line, cmp.Compare(a, b)) }) {
		if err := given[key].check(key, known); err != nil {
			return nil, fmt.Errorf("line %d: %w", given[key].line, err)
		}
	}
	return given, nil
}

// keysOf finds every key of a TOML text, dotted.
func keysOf(text []byte) (map[string]setting, error) {
	var parser unstable.Parser
	keys := map[string]setting{}
	var note func(node *unstable.Node, table string) (key string, err error)
	note = func(node *unstable.Node, table string) (string, error) {
		key, at := table, setting{kind: node.Kind}
		for parts := node.Key(); parts.Next(); {
			key = strings.TrimPrefix(key+"."+string(parts.Node().Data), ".")
			if at.line == 0 {
				at.line = parser.Shape(parts.Node().Raw).Start.Line
			}
			if len(key) > longestKey {
				return "", fmt.Errorf("line %d: no setting is called %.40q...; check that it is the file you meant", at.line, key)
			}
		}
		if earlier, twice := keys[key]; twice {
			return "", fmt.Errorf("line %d: %s was already given on line %d; keep one", at.line, key, earlier.line)
		}
		if len(keys) == mostSettings {
			return "", fmt.Errorf("line %d: more than %d keys; check that it is the file you meant", at.line, mostSettings)
		}
		if node.Kind == unstable.KeyValue {
			at.kind, at.value = node.Value().Kind, string(node.Value().Data)
		}
		inline := at.kind == unstable.InlineTable
		if inline {
			at.kind = unstable.Table
		}
		keys[key] = at
		if inline {
			for inner := node.Value().Children(); inner.Next(); {
				if _, err := note(inner.Node(), key); err != nil {
					return "", err
				}
			}
		}
		return key, nil
	}
	table := ""
	for parser.Reset(text); parser.NextExpression(); {
		var err error
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			_, err = note(node, table)
		} else {
			table, err = note(node, "")
		}
		if err != nil {
			return nil, err
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		line := 1 + bytes.Count(text[:parser.Range(fault.Highlight).Offset], []byte("\n"))
		return nil, fmt.Errorf("line %d: this is not TOML (%s); 'savannah settings' prints a file to start from", line, fault.Message)
	}
	return keys, parser.Error()
}
