package tables_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/internal/savestest"
	"savannah/saves/tables"
)

func TestPedigreeFiles(t *testing.T) {
	f := savestest.CreateRun(t)
	wild := f.Run.(*wild.Run)
	names := []string{"=1+1", "<script>", `@a,"b"`}
	for i, name := range names {
		savestest.NoError(t, wild.Rename(population.ID(i+1), "soon replaced"))
		savestest.NoError(t, wild.Rename(population.ID(i+1), name))
	}
	savestest.NoError(t, f.Save())
	if living := savestest.Written(t, tables.WriteLiving, f.Snapshot); !strings.Contains(living, "\n1,'=1+1,male,") {
		t.Errorf("the living are\n%s", living)
	}
	savestest.LiveAndSave(t, f, 7)
	rows, err := csv.NewReader(strings.NewReader(savestest.Written(t, tables.WritePedigree, f.Snapshot))).ReadAll()
	savestest.NoError(t, err)
	if got := strings.Join(rows[0][:4], ","); got != "id,ancestor_list,origin_time,destruction_time" {
		t.Errorf("the header opens with %s", got)
	}
	for i, want := range []string{"'=1+1", "<script>", `'@a,"b"`} {
		if rows[i+1][4] != want {
			t.Errorf("%q became %q", names[i], rows[i+1][4])
		}
	}

	mothers, alive := map[string]string{}, 0
	for i, row := range rows[1:] {
		if row[3] == "" {
			alive++
		}
		var parents []int
		if mothers[row[0]] = ""; row[1] == "[]" {
			continue
		}
		savestest.NoError(t, json.Unmarshal([]byte(row[1]), &parents))
		if len(parents) != 2 || max(parents[0], parents[1]) > i || strings.Contains(row[1], " ") {
			t.Errorf("row %v", row)
		}
		mothers[row[0]] = fmt.Sprint(parents[0])
	}
	if p := f.Run.Progress(); alive != p.Population || len(mothers) != 12+int(p.Births) || p.Births == 0 {
		t.Errorf("%d rows, %d of them alive, for %+v", len(mothers), alive, p)
	}

	// Read backwards, Newick names each parent before its children.
	tokens := regexp.MustCompile(`[()]|\d+:\d+`).FindAllString(savestest.Written(t, tables.WriteNewick, f.Snapshot), -1)
	var line []string
	last := ""
	for i := len(tokens) - 1; i >= 0; i-- {
		switch tokens[i] {
		case ")":
			line = append(line, last)
		case "(":
			line = line[:len(line)-1]
		default:
			last, _, _ = strings.Cut(tokens[i], ":")
			if mother, known := mothers[last]; !known || mother != line[len(line)-1] {
				t.Errorf("%s hangs from %q, not %q", last, line[len(line)-1], mother)
			}
			delete(mothers, last)
		}
	}
	if len(mothers)+len(line) > 0 {
		t.Errorf("the tree lacks %v", mothers)
	}
}

func TestStatisticsHaveOneHeaderWhateverHappened(t *testing.T) {
	f := savestest.CreateRun(t)
	before := savestest.Written(t, tables.WriteStatistics, f.Snapshot)
	savestest.LiveAndSave(t, f, 10)
	if after := savestest.Written(t, tables.WriteStatistics, f.Snapshot); !strings.HasPrefix(after, before) {
		t.Errorf("%s became\n%s", before, after)
	}
	for _, died := range f.Run.Progress().Deaths {
		if !strings.Contains(before, ",deaths_"+strings.ReplaceAll(died.Cause, "-", "_")) {
			t.Errorf("no column counts %s", died.Cause)
		}
	}
}
