package history

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestReleasedMigrationsAreFrozen(t *testing.T) {
	for i, want := range []string{
		"442b54b22ef958b121ad585d0bfb1667517ba3da62aa28c4db523bfc97632b4f",
	} {
		if fmt.Sprintf("%x", sha256.Sum256([]byte(migrations()[i]))) != want {
			t.Errorf("%d.sql is released and has been changed; put it back, and add another", i+1)
		}
	}
}

func ask(h *History, query string) (answer string) {
	if err := h.db.QueryRow(query).Scan(&answer); err != nil {
		return err.Error()
	}
	return answer
}

func oldHistory(t *testing.T) (path string, content []byte) {
	path, content = filepath.Join(t.TempDir(), File), must(os.ReadFile("../testdata/0.1.0/standard/history.db"))
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return path, content
}

func TestOldAndNewHistoriesHaveTheColumnsThatAreWritten(t *testing.T) {
	const schema = `SELECT group_concat(t.name || '.' || c.name || ' ' || c.type || c."notnull" || ' ' ORDER BY t.name, c.cid)
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name != 'run'`
	path, _ := oldHistory(t)
	old, fresh := must(Open(path, ForWriting)), must(Open(filepath.Join(t.TempDir(), File), ForWriting))
	defer func() { _, _ = old.Close(), fresh.Close() }()
	got, written := ask(fresh, schema), 0
	for _, table := range tables {
		for column := range strings.SplitSeq("row,"+table.columns, ",") {
			if written++; !strings.Contains(got, table.name+"."+strings.TrimSpace(column)+" ") {
				t.Errorf("no migration makes %s.%s", table.name, column)
			}
		}
	}
	if got != ask(old, schema) || strings.Count(got, ".") != written {
		t.Errorf("%d columns are written, to\n%s\nor to\n%s", written, got, ask(old, schema))
	}
}

func TestAColumnCanBeAddedToAnOldHistory(t *testing.T) {
	path, content := oldHistory(t)
	scripts := append(migrations(), "ALTER TABLE deaths ADD COLUMN place TEXT NOT NULL DEFAULT 'unknown';")
	for _, purpose := range []Purpose{ForReading, ForWriting, ForWriting} {
		h := must(open(path, purpose, scripts))
		if got := ask(h, "SELECT place FROM deaths"); got != "unknown" || h.Close() != nil {
			t.Errorf("the new column holds %s", got)
		}
		if _, err := os.Stat(h.scratch); purpose == ForReading && (err == nil || !bytes.Equal(must(os.ReadFile(path)), content)) {
			t.Error("a reader changed the history, or left its copy behind")
		}
	}
	kept := must(Open(filepath.Join(filepath.Dir(path), "history-v1.db"), ForReading))
	if kept.lengths["deaths"] == 0 || kept.Close() != nil {
		t.Errorf("the copy for the older release has %v", kept.lengths)
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	path, _ := oldHistory(t)
	if _, err := open(path, ForWriting, append(migrations(), "DELETE FROM deaths", "nonsense")); err == nil {
		t.Fatal("it worked")
	}
	h := must(Open(path, ForReading))
	if h.lengths["deaths"] == 0 || h.Close() != nil {
		t.Error("the deaths are lost")
	}
}
