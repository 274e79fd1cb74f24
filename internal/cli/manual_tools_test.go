//go:build unix

package cli_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "pgregory.net/rapid" // for its flags
)

// source is the module as text. Testing, generating and packaging take minutes
// and are CI's to do, so here it is only checked that all they name exists.
type source struct {
	packages map[string]string // all the Go in each folder
	makefile string
}

func readSource(t *testing.T) *source {
	src := &source{map[string]string{}, string(read(t, filepath.Join(moduleRoot, "Makefile")))}
	err := filepath.WalkDir(moduleRoot, func(file string, entry fs.DirEntry, err error) error {
		if filepath.Base(file) == ".git" && entry.IsDir() { // in a worktree it is a file
			return fs.SkipDir
		}
		if dir, _ := filepath.Rel(moduleRoot, filepath.Dir(file)); filepath.Ext(file) == ".go" {
			src.packages[dir] += string(read(t, file))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return src
}

// code is that of the packages that a pattern such as ./brain/... names.
func (src *source) code(pattern string) string {
	root, below := strings.CutSuffix(pattern, "/...")
	var all strings.Builder
	for dir, code := range src.packages {
		if root := path.Clean(root); dir == root || below && (root == "." || strings.HasPrefix(dir, root+"/")) {
			all.WriteString(code)
		}
	}
	return all.String()
}

func (s *session) goCommand(ctx context.Context, args []string) error {
	verb, flags, code := args[0], map[string]string{}, ""
	switch verb {
	case "tool":
		return s.execute(ctx, args[1:])
	case "doc":
		doc := exec.Command("go", args...)
		doc.Dir = moduleRoot
		return wait(doc)
	case "build", "install", "run", "test", "vet", "generate":
	default:
		return errors.New("the test of the manual does not know this go command")
	}
	for args = args[1:]; len(args) > 0 && (verb != "run" || code == ""); args = args[1:] {
		if name, isFlag := strings.CutPrefix(args[0], "-"); isFlag {
			name, value, joined := strings.Cut(name, "=")
			if !joined && len(args) > 1 && !strings.HasPrefix(args[1], "./") && args[1] != "." && (args[1] == "-" || args[1][0] != '-') {
				value, args = args[1], args[1:]
			}
			flags[name] = value
		} else if more := s.source.code(args[0]); more == "" {
			return fmt.Errorf("there is no package %s", args[0])
		} else {
			code += more
		}
	}
	for name, value := range flags {
		if err := s.source.checkFlag(code, name, value); err != nil {
			return err
		}
	}
	switch {
	case verb == "run":
		return s.savannah(ctx, args)
	case verb == "generate" && !strings.Contains(code, "\n//go:generate "):
		return errors.New("there is nothing to generate")
	}
	return nil
}

var testFunction = regexp.MustCompile(`(?m)^func ((?:Test|Example|Fuzz|Benchmark)\w*)\(`)

func (src *source) checkFlag(code, name, value string) error {
	switch name {
	case "o", "race", "trimpath", "cover":
	case "tags":
		for tag := range strings.SplitSeq(value, ",") {
			if !regexp.MustCompile(`(?m)^//go:build .*\b` + tag + `\b`).MatchString(src.code("./...")) {
				return fmt.Errorf("no file has the tag %s", tag)
			}
		}
	case "run", "bench", "fuzz":
		functions, _, _ := strings.Cut(value, "/")
		for choice := range strings.SplitSeq(functions, "|") {
			matches := func(found []string) bool {
				matched, _ := regexp.MatchString(choice, found[1])
				return matched && strings.HasPrefix(found[1], "Benchmark") == (name == "bench")
			}
			if choice != "-" && choice != "^$" && !slices.ContainsFunc(testFunction.FindAllStringSubmatch(code, -1), matches) {
				return fmt.Errorf("-%s %s matches nothing", name, choice)
			}
		}
	default:
		declared := regexp.MustCompile(`\bflag\.\w+\((&\w+, )?"` + regexp.QuoteMeta(name) + `"`).MatchString(code)
		if !declared && flag.Lookup("test."+name) == nil && (!strings.HasPrefix(name, "rapid.") || flag.Lookup(name) == nil) {
			return fmt.Errorf("there is no flag -%s", name)
		}
	}
	return nil
}

func (s *session) makeCommand(ctx context.Context, args []string) error {
	var playArgs []string
	for _, arg := range args {
		name, value, isVariable := strings.Cut(arg, "=")
		if isVariable && !strings.Contains(s.source.makefile, "$("+name+")") || !isVariable && !strings.Contains(s.source.makefile, "\n"+name+":") {
			return fmt.Errorf("the Makefile has no %s", name)
		}
		if name == "ARGS" {
			playArgs = strings.Fields(value)
		}
	}
	if slices.Contains(args, "play") {
		return s.savannah(ctx, append([]string{"play"}, playArgs...))
	}
	return nil
}
