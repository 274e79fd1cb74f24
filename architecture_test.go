package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each part of the module, the other parts that it may use.
// A sub-package has its parent's rights unless it is listed itself.
var mayImport = map[string][]string{
	"internal/cache":    {},
	"internal/garbage":  {},
	"internal/intern":   {},
	"internal/parallel": {},
	"internal/packed":   {},
	"internal/textfile": {},
	"genome":            {"internal/intern"},
	// Bindings and the text form spell senses and actions as the world does.
	"genome/names":                   {"genome", "world"},
	"genome/text":                    {"genome", "internal/textfile"},
	"brain":                          {"genome", "internal/cache", "internal/intern"},
	"biochem":                        {"genome", "internal/cache", "internal/intern"},
	"world":                          {"internal/parallel", "internal/cache"},
	"creature":                       {"genome", "brain", "biochem", "world", "internal/cache", "internal/intern"},
	"baseline":                       {"world"},
	"population":                     {"genome", "creature", "baseline", "world", "internal/parallel", "internal/packed"},
	"population/training/coursefile": {"population", "internal/textfile"},
	"saves":                          {"genome", "creature", "baseline", "world", "population", "internal/packed", "internal/textfile"},
}

// partOf is the longest listed path that holds a package.
func partOf(path string) (part string, listed bool) {
	for candidate := range mayImport {
		if within(path, candidate) && len(candidate) > len(part) {
			part, listed = candidate, true
		}
	}
	return part, listed
}

func within(path, parent string) bool { return path == parent || strings.HasPrefix(path, parent+"/") }

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		pkg := strings.TrimPrefix(paths[0], "savannah/")
		part, listed := partOf(pkg)
		if !listed {
			if pkg != "savannah" && !within(pkg, "internal") && !within(pkg, "examples") {
				t.Errorf("%s has no place in the order", pkg)
			}
			continue
		}
		for _, path := range paths[1:] {
			if imported, ours := strings.CutPrefix(path, "savannah/"); ours {
				checked++
				if !within(imported, part) && !slices.ContainsFunc(mayImport[part], func(p string) bool { return within(imported, p) }) {
					t.Errorf("%s imports %s", pkg, imported)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("go list named no imports")
	}
}

// neverNeeds lists what a package must not depend on, even through others,
// although the order would allow it.
var neverNeeds = map[string][]string{
	// Each way of breeding or teaching stands alone, except that islands are wild runs.
	"population/wild":     {"savannah/population/trial", "savannah/population/training", "savannah/population/programs"},
	"population/islands":  {"savannah/population/trial", "savannah/population/training", "savannah/population/programs"},
	"population/trial":    {"savannah/population/wild", "savannah/population/training", "savannah/population/programs"},
	"population/training": {"savannah/population/wild", "savannah/population/trial", "savannah/population/programs"},
	"population/programs": {"savannah/population/wild", "savannah/population/trial", "savannah/population/training"},
	// A program that only reads shared files needs no database.
	"saves": {"database/sql"},
	// What the commands do is apart from their flags.
	"internal/bench":    {"github.com/spf13/cobra"},
	"internal/breeding": {"github.com/spf13/cobra"},
	"internal/lab":      {"github.com/spf13/cobra"},
}

func TestPartsStandAlone(t *testing.T) {
	for pkg, unwanted := range neverNeeds {
		listing, err := exec.Command("go", "list", "-deps", "./"+pkg).Output()
		if err != nil {
			t.Fatalf("%s: %v", pkg, err)
		}
		for _, path := range strings.Fields(string(listing)) {
			if slices.Contains(unwanted, path) {
				t.Errorf("%s depends on %s", pkg, path)
			}
		}
	}
}
