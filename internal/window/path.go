package window

import (
	"os"
	"path/filepath"
	"strings"
)

// typedPath reads a path as a shell would have: less its quotes, and with ~ for the user's own folder.
func typedPath(text string) string {
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsRune(`"'`, rune(text[0])) {
		text = text[1:last]
	}
	if rest, found := strings.CutPrefix(text, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return text
}
