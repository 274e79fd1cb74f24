//go:build unix

package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"savannah/baseline"
	"savannah/genome/genometest"
	"savannah/saves"
)

// provide makes what a command reads, where its page takes that for granted.
// A file in a folder is not made: only an earlier command can have put it there.
func (s *session) provide(cmd *cobra.Command) (err error) {
	blanks, args := strings.Fields(cmd.Use)[1:], cmd.Flags().Args()
	if cmd.Name() == "report" || cmd.Name() == "export" {
		args = []string{runArgument(cmd)}
	}
	for i, arg := range args {
		blank := ""
		if len(blanks) > 0 {
			blank = strings.Trim(blanks[min(i, len(blanks)-1)], "[].")
		}
		switch program, isProgram := strings.CutPrefix(arg, "exec:"); {
		case isProgram, filepath.Dir(arg) == "examples":
			err = errors.Join(err, s.provideProgram(program))
		case blank == "OUT" || baseline.Has(arg) || !s.lacks(arg) || filepath.Dir(arg) != ".":
		case blank == "DIR" && filepath.Ext(arg) == "":
			err = errors.Join(err, s.prepare("breed", "--out", arg, "--population=10", "--days=1"))
		default:
			err = errors.Join(err, s.provideGenome(arg))
		}
	}
	if relative := value(cmd, "against"); s.lacks(relative) {
		err = errors.Join(err, s.provideGenome(relative))
	}
	if settings := value(cmd, "world"); filepath.Ext(settings) == ".toml" && s.lacks(settings) {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.dir, settings), []byte("resources.water = 0.8\n"), 0o666))
	}
	return err
}

func (s *session) provideGenome(name string) error {
	if _, err := saves.FormatFor(name); err == nil {
		return s.prepare("genome", "convert", "founder", name)
	}
	switch filepath.Ext(name) {
	case saves.CreatureExtension:
		return s.prepare("train", "--pet=eat fruit", "--times=0", "--creatures=1", "--out", name)
	case ".exp":
		// Only the game makes these, so this skips where there are no real ones.
		return os.WriteFile(filepath.Join(s.dir, name), genometest.RealFile(s.t, filepath.Join("exp", strings.ToLower(name))), 0o666)
	}
	return nil
}

// provideProgram puts our examples where a reader in a clone has them.
func (s *session) provideProgram(line string) error {
	if s.lacks("examples") {
		if err := os.CopyFS(filepath.Join(s.dir, "examples"), os.DirFS(filepath.Join(moduleRoot, "examples"))); err != nil {
			return err
		}
	}
	if slices.Contains(strings.Fields(line), "python3") {
		return needs("python3")
	}
	return nil
}

func (s *session) prepare(args ...string) error {
	cmd := exec.Command("savannah", args...)
	cmd.Dir = s.dir
	return wait(cmd)
}
