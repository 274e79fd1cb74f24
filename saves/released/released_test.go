package released_test

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"savannah/population/populationtest"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/internal/savestest"
	"savannah/saves/runs"
)

const (
	testdata     = "../testdata"
	firstRelease = testdata + "/0.1.0"
)

var runNames = []string{"standard", "valley", "garden", "islands", "trial"}

// folderSum hashes the name and content of every file in a folder, but for those of SQLite's bookkeeping.
func folderSum(t *testing.T, dir string) string {
	sum := sha256.New()
	savestest.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.Contains(path, ".db-") {
			sum.Write(fmt.Appendf(nil, "%s %x\n", path, sha256.Sum256(savestest.ContentOf(t, filepath.Join(dir, path)))))
		}
		return err
	}))
	return fmt.Sprintf("%x", sum.Sum(nil))
}

func TestReleasedFilesAreUntouched(t *testing.T) {
	for dir, want := range map[string]string{
		"0.1.0": "e351c8f942cc3b30cf73ac1140486427ccd199bbfc4353dc36b8b52f4e7ea59d",
		"v1":    "28f515f5cec229d9401c77d3c8180d86a6934cb70d3b07d48965d50decbeda96",
	} {
		if got := folderSum(t, filepath.Join(testdata, dir)); got != want {
			t.Errorf("%s has the sum %s; put it back as it was, since users have such files", dir, got)
		}
	}
}

func copyOfRun(t *testing.T, name string) string {
	dir := t.TempDir()
	savestest.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join(firstRelease, name))))
	return dir
}

func (f facts) mustInclude(t *testing.T, name string) {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(savestest.ContentOf(t, filepath.Join(firstRelease, name+".facts.gz"))))
	savestest.NoError(t, err)
	recorded, err := io.ReadAll(reader)
	savestest.NoError(t, err)
	const mostShown = 20
	var wrong []string
	for line := range strings.Lines(string(recorded)) {
		if fact, want, _ := strings.Cut(strings.TrimSpace(line), "\t"); f[fact] != want {
			wrong = append(wrong, fmt.Sprintf("%s was %s and is %s", fact, want, f[fact]))
		}
	}
	if len(wrong) > 0 {
		t.Errorf("%d facts are lost or changed:\n%s", len(wrong), strings.Join(wrong[:min(len(wrong), mostShown)], "\n"))
	}
}

func TestSharedFilesHoldWhatTheyDid(t *testing.T) {
	paths, err := filepath.Glob(firstRelease + "/shared/*")
	savestest.NoError(t, err)
	f := facts{}
	for _, path := range paths {
		savestest.NoError(t, f.addShared(path))
	}
	f.mustInclude(t, "shared")
}

func TestACreatureFileLivesOn(t *testing.T) {
	file, err := saves.Load(firstRelease + "/shared/asha.creature")
	savestest.NoError(t, err)
	run, err := wild.New(populationtest.Plan(2), 1)
	savestest.NoError(t, err)
	defer run.Close()
	asha, err := run.Adopt(file.AsIndividual())
	savestest.NoError(t, err)
	age := asha.Creature.Age()
	for range 10 {
		run.Step()
	}
	if asha.Creature.Age() != age+10 {
		t.Errorf("she went from the age of %d to %d", age, asha.Creature.Age())
	}
}

func TestRunsHoldWhatTheyDidAndGoOn(t *testing.T) {
	for _, name := range runNames {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Saving at once shows that the present form holds it all too.
			dir := copyOfRun(t, name)
			folder, err := runs.Open(dir, 1)
			savestest.NoError(t, err)
			f := facts{}
			f.set("spent", folder.Spent())
			savestest.NoError(t, folder.Save())
			folder = savestest.Reopen(t, folder)
			savestest.NoError(t, f.addRun(folder.Snapshot))
			savestest.NoError(t, f.addTables(dir))
			f.mustInclude(t, name)

			before := folder.Run.Progress()
			for now := before; now.Days == before.Days && now.Generations == before.Generations && !now.Extinct; now = folder.Run.Progress() {
				savestest.NoError(t, folder.Run.Advance(t.Context()))
			}
			savestest.NoError(t, folder.Save())
			if after := savestest.Reopen(t, folder).Run.Progress(); after.Extinct || after.CreatureSteps <= before.CreatureSteps {
				t.Errorf("it went from %+v to %+v", before, after)
			}
		})
	}
}
