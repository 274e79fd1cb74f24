//go:build unix

package cli_test

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"savannah/internal/cli"
)

// TestTheManualsCommandsRun types each page's commands, and each command's
// examples, in order in a folder of their own. The files beside this one hold
// the shell, the small sizes, the files that a page takes for granted, and the
// checks on go and make.
func TestTheManualsCommandsRun(t *testing.T) {
	pages := readManual(t)
	for _, cmd := range cli.Commands(cli.Root()) {
		pages = append(pages, page{name: cmd.CommandPath() + " --help", code: []snippet{{text: cmd.Example}}})
	}
	typist := newManualRunner(t)
	for _, p := range pages {
		scripts := scriptsOf(p)
		if len(scripts) == 0 || !typist.display.wants(scripts) {
			continue
		}
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, script := range scripts {
				t.Run("", func(t *testing.T) {
					if err := typist.run(t, dir, script); err != nil {
						t.Errorf("%v\nin:\n%s", err, script)
					}
				})
			}
		})
	}
}

func TestAWrongCommandInTheManualIsCaught(t *testing.T) {
	typist := newManualRunner(t)
	for _, wrong := range []string{
		"Run `savannah bread`.",
		"Run `savannah bench\ndrivez`.",
		"| Command |\n|---|\n| `bench drives --life 5` |",
		"See `breed --isles`.",
		"`savannah bench drives --lives 99999999999`",
		"`savannah bench drives --nats nats://127.0.0.1:1`",
		"```sh\nsavannah settings mars | less\n```",
		"```\nsavannah settings valley > a.toml\nsavannah genome show a.toml\n```",
		"```sh\nsavannah version\nnonesuch\n```",
		"`go run -tags nonesuch . version`",
		"`go test ./nonesuch`",
		"`go test ./world -bench 'Lone|Nonesuch'`",
		"`go test ./world -nonesuch 3`",
		"`go generate ./world`",
		"`go doc savannah/world Nonesuch`",
		"`make nonesuch`",
		"`make dist NONESUCH=1`",
	} {
		if scripts := scriptsOf(parsePage("", []byte(wrong))); len(scripts) != 1 || typist.run(t, t.TempDir(), scripts[0]) == nil {
			t.Errorf("%q passed, as %q", wrong, scripts)
		}
	}
}

// standIns fill the blanks in a sentence's command.
var standIns = map[string]string{
	"N": "8", "D": "1", "W": "1", "DIR": "savannah-run", "FILE": "founder", "MIND": "drives", "NAME": "halperin",
	"DEED": `"eat fruit"`, "SHELL": "bash", "URL": "nats://127.0.0.1:" + usualPort, "...": "",
}

// scriptsOf picks the commands out of a page's code.
func scriptsOf(p page) (scripts []string) {
	for _, s := range p.code {
		script := s.text
		if s.inline {
			script = inlineCommand(strings.Fields(s.text))
		}
		// A sentence may name a command again without meaning that it be run again.
		if script != "" && (!s.inline || !slices.Contains(scripts, script)) {
			scripts = append(scripts, script)
		}
	}
	return scripts
}

var assignment = regexp.MustCompile(`^[A-Z_]+=`)

// inlineCommand is what to type for some words of code, or "" if they are no command.
func inlineCommand(words []string) string {
	for i, word := range words {
		if standIn, ok := standIns[word]; ok {
			words[i] = standIn
		}
	}
	line := strings.Join(words, " ")
	switch program := slices.IndexFunc(words, func(word string) bool { return !assignment.MatchString(word) }); {
	case program < 0 || len(words) < 2:
		return ""
	case words[program] == "go" || words[program] == "make" || words[program] == "./savannah":
		return line
	case words[program] == "savannah":
		words = words[program+1:]
	case strings.Contains(line, " --") && slices.ContainsFunc(cli.Root().Commands(), named(words[0])):
		line = "savannah " + line
	default:
		return ""
	}
	// The mere name of a command or a flag cannot be run, but must exist.
	cmd, rest, _ := cli.Root().Find(words)
	if last := cmd.Flag(strings.TrimPrefix(words[len(words)-1], "--")); len(rest) > 0 && last != nil && last.NoOptDefVal == "" {
		return strings.TrimSuffix(line, "--"+last.Name) + "--help"
	}
	if use := strings.Fields(cmd.Use); len(rest) == 0 && (len(use) > 1 && use[1][0] != '[' || cmd.Name() == "train") {
		return line + " --help"
	}
	// A sentence tells of a run of its own, where a block would go on with the last.
	if cmd.Name() == "breed" && !slices.Contains(words, "--out") {
		return fmt.Sprintf("%s --out run-%x", line, crc32.ChecksumIEEE([]byte(line)))
	}
	return line
}
