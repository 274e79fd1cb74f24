package breeding

import (
	"path/filepath"
	"slices"
)

// FounderNames are what a report calls the founders from some files: their own names, or their paths if two are alike.
func FounderNames(files []string) []string {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = filepath.Base(file)
		if slices.ContainsFunc(files, func(other string) bool { return other != file && filepath.Base(other) == names[i] }) {
			names[i] = file
		}
	}
	return names
}
