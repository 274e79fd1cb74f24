package cli

import (
	"io"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"savannah/saves"
)

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	for _, cmd := range Commands(Root()) {
		var help strings.Builder
		status := Run(append(strings.Fields(cmd.CommandPath())[1:], "--help"), &help, io.Discard)
		_, examples, _ := strings.Cut(help.String(), "\nExamples:\n")
		if status != exitDone || cmd.Short == "" || !strings.Contains(examples, "  "+cmd.CommandPath()) || !strings.Contains(examples, "--json") {
			t.Errorf("%s --help ended with status %d, and needs a summary, an example of its own and --json:\n%s", cmd.CommandPath(), status, &help)
		}
	}
}

func TestWrongUsageIsStatusTwoAndPointsToHelp(t *testing.T) {
	t.Chdir(t.TempDir())
	lines := []string{"fly", "genome fly", "help fly", "help genome fly", "completion tcsh", "train", "worker", "experiment", "genome diff a b c d"}
	for _, cmd := range Commands(Root()) {
		path := strings.TrimPrefix(cmd.CommandPath(), "savannah")
		lines = append(lines, path+" --nonesuch", path+" --workers 5000", path+" --seed x")
	}
	for _, line := range lines {
		var stdout, stderr strings.Builder
		if status := Run(strings.Fields(line), &stdout, &stderr); status != exitUsage || stdout.Len() > 0 || !strings.HasSuffix(stderr.String(), "--help'.\n") {
			t.Errorf("%q ended with status %d:\n%s%s", line, status, &stdout, &stderr)
		}
	}
	if status := Run([]string{"speed", "missing.gen"}, io.Discard, io.Discard); status != exitFailed {
		t.Errorf("a failure ended with status %d", status)
	}
}

func TestTheVersionSaysWhatTheBuildKnows(t *testing.T) {
	for want, settings := range map[string][]debug.BuildSetting{
		`\(go\S+, \w+/\w+, headless\)`: nil,
		`\(commit 0123456789ab, modified, go.*, with the window\)`: {
			{Key: "-tags", Value: "purego,window"}, {Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: "true"},
		},
	} {
		var got strings.Builder
		if versionOf(settings).describe(&got); !regexp.MustCompile("^savannah " + release + " " + want).MatchString(got.String()) {
			t.Errorf("got %q, want %s", &got, want)
		}
	}
}

func TestTheChangelogsNewestReleaseIsThisOne(t *testing.T) {
	changelog, err := os.ReadFile("../../CHANGELOG.md")
	if newest := regexp.MustCompile(`(?m)^## (\d\S*)`).FindSubmatch(changelog); newest == nil || string(newest[1]) != release {
		t.Errorf("its newest release is %q, not %s (%v)", newest, release, err)
	}
}

func TestSuggestedGenomesAreBuiltIn(t *testing.T) {
	for _, name := range builtInGenomes {
		if s, err := saves.Load(name); s.Format != saves.BuiltInFormat {
			t.Errorf("%s: %v", name, err)
		}
	}
}
