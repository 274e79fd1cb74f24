package versions_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"savannah/saves"
	"savannah/saves/form"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
	"savannah/saves/versions"
)

// released has the SHA-256 of each form that a release has written. Users' files have that form for ever.
var released = map[int]string{
	1: "137f592bb3cd347567374cfdfe6fe321048045b470871bb33bdebe1171595234",
}

var rewrite = flag.Bool("rewrite-unreleased", false, "write the present form from the engine's types, unless it is released")

func formFile(version int) string { return fmt.Sprintf("%d.form", version) }

func TestReleasedFormsAreFrozen(t *testing.T) {
	for version := 1; version <= versions.Present; version++ {
		sum := fmt.Sprintf("%x", sha256.Sum256(savestest.ContentOf(t, formFile(version))))
		if want, frozen := released[version]; frozen && sum != want {
			t.Errorf("%s is released and has been changed; put it back, and make the change in a new version", formFile(version))
		} else if !frozen && version < versions.Present {
			t.Errorf("version %d has a successor, so list it as released, with the sum %s", version, sum)
		}
	}
}

// engineForm is the form of the live types, with the names that the written forms give their records.
func engineForm(t *testing.T) (form.Form, map[string]reflect.Type) {
	roots := runs.WireTypes()
	maps.Copy(roots, saves.WireTypes())
	d := describer(roots)
	// The newest is missing when a version is begun, and unreadable in the middle of a merge.
	for version := versions.Present; version > 0 && len(d.Earlier) == 0; version-- {
		text, _ := os.ReadFile(formFile(version))
		d.Earlier, _ = form.Parse(string(text))
	}
	f, err := d.Describe(roots)
	savestest.NoError(t, err)
	return f, roots
}

func TestThePresentFormIsWhatIsWritten(t *testing.T) {
	live, roots := engineForm(t)
	path := formFile(versions.Present)
	advice := "run 'go generate ./saves/versions', and add the steps that it asks for"
	if released[versions.Present] != "" {
		advice = "that form is released, so raise versions.Present and begin its upgrade"
	}
	if *rewrite {
		if released[versions.Present] != "" {
			t.Fatalf("cannot rewrite %s: %s", path, advice)
		}
		heading := fmt.Sprintf("# Version %d of the saved form, as docs/format-forms.md explains. It is generated, and frozen once released.\n", versions.Present)
		savestest.NoError(t, os.WriteFile(path, []byte(heading+live.String()), 0o666))
	}
	written, err := form.Parse(string(savestest.ContentOf(t, path)))
	savestest.NoError(t, err)
	for root := range roots {
		if written[root] == nil {
			t.Errorf("%s lacks %s; %s", path, root, advice)
		} else if found := form.Differences(written[root], live[root]); len(found) > 0 {
			t.Errorf("the engine no longer writes %s as %s says:\n%s\n%s", root, path, strings.Join(found, "\n"), advice)
		}
	}
}

func TestEveryDifferenceHasItsStep(t *testing.T) {
	if _, err := versions.Chain(); err != nil {
		t.Fatal(err)
	}
}
