package saves

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// mostSettings is far more than there are, and keeps the counting of lines quick.
const mostSettings = 1000

// keysOf finds every key of a TOML text, dotted and in lower case.
func keysOf(text []byte) (map[string]setting, error) {
	var parser unstable.Parser
	keys := map[string]setting{}
	var note func(node *unstable.Node, table string) (key string, err error)
	note = func(node *unstable.Node, table string) (string, error) {
		key, at := table, setting{kind: node.Kind}
		for parts := node.Key(); parts.Next(); {
			key = strings.TrimPrefix(key+"."+strings.ToLower(string(parts.Node().Data)), ".")
			if at.line == 0 {
				at.line = parser.Shape(parts.Node().Raw).Start.Line
			}
		}
		if earlier, twice := keys[key]; twice {
			return "", fmt.Errorf("line %d: %s was already given on line %d; keep one", at.line, key, earlier.line)
		}
		if len(keys) == mostSettings {
			return "", fmt.Errorf("line %d: more than %d keys; check that it is the file you meant", at.line, mostSettings)
		}
		if node.Kind == unstable.KeyValue {
			at.kind = node.Value().Kind
		}
		if at.kind == unstable.InlineTable {
			at.kind = unstable.Table
			for inner := node.Value().Children(); inner.Next(); {
				if _, err := note(inner.Node(), key); err != nil {
					return "", err
				}
			}
		}
		keys[key] = at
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
