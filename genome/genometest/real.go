package genometest

import (
	"os"
	"path/filepath"
	"testing"

	"savannah/genome"
)

// realPaths lists the real Creatures files that match a pattern such as
// "c1/*.gen". They derive from a commercial game, so they lie beside the
// checkout, in ../shared/genomes; the test is skipped where they are absent.
func realPaths(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(checkout(t), "../shared/genomes", pattern))
	if err != nil {
		t.Fatal(err)
	}
	if len(paths) == 0 {
		t.Skipf("the real Creatures files (../shared/genomes/%s) are absent", pattern)
	}
	return paths
}

// RealFiles reads the files that realPaths lists, by base name.
func RealFiles(t testing.TB, pattern string) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	for _, path := range realPaths(t, pattern) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = data
	}
	return files
}

// RealFile reads one real file, such as "c1/mum1.gen".
func RealFile(t testing.TB, name string) []byte {
	t.Helper()
	return RealFiles(t, name)[filepath.Base(name)]
}

// Real parses one real file.
func Real(t testing.TB, name string) *genome.Genome {
	t.Helper()
	g, err := genome.Parse(RealFile(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// checkout is the module's folder, above the one that a test runs in.
func checkout(t testing.TB) string {
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}
