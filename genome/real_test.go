package genome_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"savannah/genome"
	"savannah/genome/genometest"
)

func TestRealGenomesKeepTheirBytes(t *testing.T) {
	for name, data := range genometest.RealFiles(t, "c1/*.gen") {
		g, err := genome.Parse(data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !bytes.Equal(g.File(), data) {
			t.Errorf("%s changed", name)
		}
	}
}

func TestExportsGrowTheLobesThatTheGameDid(t *testing.T) {
	var expected map[string]struct {
		Genes     int
		Stage     genome.Stage
		LobeCells []int `json:"lobe_cells"`
	}
	if err := json.Unmarshal(genometest.RealFile(t, "exp/expected.json"), &expected); err != nil {
		t.Fatal(err)
	}
	for name, want := range expected {
		export, err := genome.ParseExport(genometest.RealFile(t, filepath.Join("exp", name)))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var cells []int
		for _, lobe := range export.Genome.Express(export.Sex, genome.Baby).Lobes {
			cells = append(cells, lobe.Cells())
		}
		if export.Genome.Len() != want.Genes || export.Stage != want.Stage || !slices.Equal(cells, want.LobeCells) {
			t.Errorf("%s: %d genes, stage %d, cells %v; want %+v", name, export.Genome.Len(), export.Stage, cells, want)
		}
	}
}

func TestRealRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct {
		file  string
		cause error
		words string
	}{
		{"other/c2-abby.gen", genome.ErrOtherGame, "Creatures 2"},
		{"other/c2-canny.gen", genome.ErrOtherGame, "Creatures 2"},
		{"other/c3-lilo.gen", genome.ErrOtherGame, "Creatures 3"},
		{"damaged/dad1.gen", genome.ErrDamaged, "UTF-8"},
		{"damaged/7tfo.gen", genome.ErrDamaged, "too short"},
	} {
		_, err := genome.Parse(genometest.RealFile(t, c.file))
		if !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%s: got %v, want %q", c.file, err, c.words)
		}
	}
}
