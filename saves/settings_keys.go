package saves

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/genome/names"
	"savannah/internal/textfile"
	"savannah/saves/envelope"
)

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
func checkKeys(text *textfile.TOML, known map[string]textfile.Entry) (*fileKeys, error) {
	all, err := keysOf(text)
	given := all.settings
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
	for _, key := range inOrder(given) {
		if err := checkKey(given[key], key, known); err != nil {
			return nil, fmt.Errorf("line %d: %w", given[key].Line, err)
		}
	}
	return all, nil
}

func inOrder(keys map[string]textfile.Entry) []string {
	return slices.SortedFunc(maps.Keys(keys), func(a, b string) int { return cmp.Or(keys[a].Line-keys[b].Line, cmp.Compare(a, b)) })
}
