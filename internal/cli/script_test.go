package cli_test

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"savannah/internal/cli"
	"savannah/saves/runs"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"savannah":        func() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) },
		"savannah-unseen": func() { os.Exit(cli.RunUnseen(os.Args[1:], os.Stdout, os.Stderr)) },
	})
}

// TestScripts runs each file in testdata/script as a user's session.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", Cmds: map[string]func(*testscript.TestScript, bool, []string){"same-state": sameState}})
}

// sameState is the script command that compares the state hashes of two run folders.
func sameState(ts *testscript.TestScript, negated bool, dirs []string) {
	var hashes [2]string
	for i := range hashes {
		run, err := runs.Read(ts.MkAbs(dirs[i]), 1)
		ts.Check(err)
		hashes[i] = run.StateHash()
		ts.Check(run.Close())
	}
	if (hashes[0] == hashes[1]) == negated {
		ts.Fatalf("%v have the state hashes %v", dirs, hashes)
	}
}
