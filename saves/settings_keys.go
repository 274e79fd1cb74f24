package saves

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/genome/names"
	"savannah/internal/textfile"
	"savannah/saves/envelope"
)

// mostSettings is far beyond any real file, and keeps the work in step with its size.
const mostSettings = 1000

var kindsWanted = map[unstable.Kind]string{
	unstable.Integer: "a whole number, such as 40", unstable.Float: "a number, such as 0.5",
	unstable.Bool: "true or false", unstable.String: `text in quotes`, unstable.Table: "a [heading] with keys below it",
}

func checkKey(s textfile.Entry, key string, known map[string]textfile.Entry) error {
	wanted, ok := known[key]
	switch {
	case !ok:
		return names.Unknown("setting", key, maps.Keys(known))
	case s.Kind != wanted.Kind && (s.Kind != unstable.Integer || wanted.Kind != unstable.Float):
		return fmt.Errorf("%s must be %s", key, kindsWanted[wanted.Kind])
	}
	return nil
}

// checkKeys sees that a text has only the keys of a complete one, and finds them.
func checkKeys(text *textfile.TOML, complete []byte) (map[string]textfile.Entry, error) {
	known, _ := keysOf(&textfile.TOML{Text: complete})
	given, err := keysOf(text)
	// The version goes first, lest a newer file's novelties be taken for mistakes.
	if v, found := given["version"]; found && v.Kind == unstable.Integer {
		if n, _ := strconv.Atoi(v.Text); n > settingsVersion {
			return nil, fmt.Errorf("line %d: %w: the settings are version %d and this Savannah reads up to %d; upgrade to open them", v.Line, envelope.ErrNewer, n, settingsVersion)
		} else if n < 1 {
			return nil, fmt.Errorf("line %d: version must be from 1 to %d", v.Line, settingsVersion)
		}
	}
	if err != nil {
		return nil, err
	}
	for _, key := range slices.SortedFunc(maps.Keys(given), func(a, b string) int { return cmp.Or(given[a].Line-given[b].Line, cmp.Compare(a, b)) }) {
		if err := checkKey(given[key], key, known); err != nil {
			return nil, fmt.Errorf("line %d: %w", given[key].Line, err)
		}
	}
	return given, nil
}

// keysOf finds every key of a TOML text, dotted.
func keysOf(text *textfile.TOML) (map[string]textfile.Entry, error) {
	keys, prefix := map[string]textfile.Entry{}, ""
	err := text.Walk(func(e textfile.Entry) error {
		key := prefix + e.Key
		if e.Heading() {
			key, prefix = e.Key, e.Key+"."
		} else if e.Kind == unstable.InlineTable {
			e.Kind = unstable.Table
		}
		if earlier, twice := keys[key]; twice {
			return fmt.Errorf("line %d: %s was already given on line %d; keep one", e.Line, key, earlier.Line)
		}
		if len(keys) == mostSettings {
			return fmt.Errorf("line %d: more than %d keys; check that it is the file you meant", e.Line, mostSettings)
		}
		keys[key] = e
		return nil
	})
	if fault, ok := errors.AsType[*textfile.SyntaxError](err); ok {
		err = fmt.Errorf("line %d: this is not TOML (%s); 'savannah settings' prints a file to start from", fault.Line, fault.Message)
	}
	return keys, err
}
