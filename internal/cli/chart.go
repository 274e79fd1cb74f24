package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"savannah/internal/scorechart"
)

// chartFormat is the format that a chart's name asks for.
func chartFormat(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

func checkChartName(path string) error {
	if path != "" && !slices.Contains(scorechart.Formats, chartFormat(path)) {
		return usagef("end the name of the chart with one of .%s", strings.Join(scorechart.Formats, ", ."))
	}
	return nil
}
