package names

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"savannah/genome"
)

// fixedCells names the cells of the lobes with fixed jobs.
var fixedCells = [genome.MaxLobes]*List{
	genome.DriveLobe: Drives, genome.SourceLobe: Objects, genome.VerbLobe: Verbs, genome.NounLobe: Objects,
	genome.GeneralSenseLobe: GeneralSenses, genome.DecisionLobe: Verbs, genome.AttentionLobe: Objects,
}

// Cell is a cell's name: its binding's, after its lobe's if need be; else that
// of its job, as "drive.hunger"; else its place, as "concept[12]".
func (b *Brain) Cell(cell genome.Cell) string {
	if name := b.cellNames[cell]; name != "" {
		for _, key := range [...]string{name, b.Lobe(cell.Lobe) + "." + name} {
			if len(b.bound[key]) == 1 {
				return key
			}
		}
	}
	if int(cell.Lobe) < b.layout.Lobes() && fixedCells[cell.Lobe] != nil {
		name := b.Lobe(cell.Lobe) + "." + fixedCells[cell.Lobe].Name(int(cell.Index))
		if found, ok := b.findCell(name); ok && found == cell {
			return name
		}
	}
	return b.Place(cell)
}

// Place names a cell by lobe and index.
func (b *Brain) Place(cell genome.Cell) string {
	return b.Lobe(cell.Lobe) + "[" + strconv.Itoa(int(cell.Index)) + "]"
}

func (b *Brain) findCell(name string) (genome.Cell, bool) {
	if cells := b.bound[name]; len(cells) > 0 {
		return cells[0], len(cells) == 1
	}
	lobeName, job, qualified := strings.Cut(name, ".")
	if !qualified {
		lobeName, job = "lobe-1", name // a bare drive
	}
	lobe, ok := b.lobes[lobeName]
	if !ok || fixedCells[lobe] == nil {
		return genome.Cell{}, false
	}
	index, ok := fixedCells[lobe].First(b.Meanings().JobCells(int(lobe))).number(job)
	return genome.Cell{Lobe: lobe, Index: uint16(index)}, ok
}

// ParseCell reads any of the names that Cell and Place write. A ring's bare name
// is its first cell, and a drive's is its cell in the drive lobe.
func (b *Brain) ParseCell(name string) (genome.Cell, error) {
	if lobeName, rest, ok := strings.Cut(name, "["); ok {
		return b.parsePlace(lobeName, rest)
	}
	if cell, ok := b.findCell(name); ok {
		return cell, nil
	}
	if cells := b.bound[name]; len(cells) > 1 {
		return genome.Cell{}, fmt.Errorf("%q names more than one cell; write %s or %s", name, b.Cell(cells[0]), b.Cell(cells[1]))
	}
	choices := slices.Collect(maps.Keys(b.bound))
	for lobe, list := range fixedCells[:b.layout.Lobes()] {
		if list != nil {
			for _, job := range list.names {
				choices = append(choices, b.lobeNames[lobe]+"."+job)
			}
		}
	}
	return genome.Cell{}, Unknown("cell", name, slices.Values(choices))
}

func (b *Brain) parsePlace(lobeName, rest string) (genome.Cell, error) {
	lobe, err := b.ParseLobe(lobeName)
	if err != nil {
		return genome.Cell{}, err
	}
	cells := max(b.layout.Cells(int(lobe)), 1)
	digits, closed := strings.CutSuffix(rest, "]")
	index, err := strconv.ParseUint(digits, 10, 16)
	if !closed || err != nil || int(index) >= cells {
		return genome.Cell{}, fmt.Errorf("there is no cell %s[%s; use %s[0] to %s[%d], or enlarge the lobe", lobeName, rest, lobeName, lobeName, cells-1)
	}
	return genome.Cell{Lobe: lobe, Index: uint16(index)}, nil
}
