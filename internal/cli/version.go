package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// release is the newest in CHANGELOG.md. It is kept in the source so that every
// way of building knows it, with git or without.
const release = "0.1.0"

type versionResult struct {
	Version string `json:"version"`
	// Go stamps these on a program that is built in a clone.
	Commit   string `json:"commit,omitempty"`
	Modified bool   `json:"modified,omitempty"`

	Go       string `json:"go"`
	Platform string `json:"platform"`
	Window   bool   `json:"window"`
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version, and whether this build has the window",
		Example: `  savannah version
  savannah --version --json`,
		Args: takes(0, 0),
		RunE: printVersion,
	}
}

func printVersion(cmd *cobra.Command, _ []string) error {
	var settings []debug.BuildSetting
	if build, ok := debug.ReadBuildInfo(); ok {
		settings = build.Settings
	}
	result := versionOf(settings)
	return printResult(cmd, result, result.describe)
}

func versionOf(settings []debug.BuildSetting) versionResult {
	v := versionResult{Version: release, Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	for _, setting := range settings {
		switch setting.Key {
		case "vcs.revision":
			v.Commit = setting.Value
		case "vcs.modified":
			v.Modified = setting.Value == "true"
		case "-tags":
			v.Window = slices.Contains(strings.Split(setting.Value, ","), "window")
		}
	}
	return v
}

func (v versionResult) describe(w *strings.Builder) {
	fmt.Fprintf(w, "savannah %s (", v.Version)
	if v.Commit != "" {
		fmt.Fprintf(w, "commit %.12s, ", v.Commit)
	}
	if v.Modified {
		w.WriteString("modified, ")
	}
	build := "headless"
	if v.Window {
		build = "with the window"
	}
	fmt.Fprintf(w, "%s, %s, %s)\n", v.Go, v.Platform, build)
}
