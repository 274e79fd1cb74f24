package saves

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"savannah/genome/names"
	"savannah/population"
)

// WritePedigree writes every creature as a row of an ALife-standard phylogeny
// file. Times are in steps.
func (h *History) WritePedigree(w io.Writer) error {
	species, err := h.speciesNames()
	if err != nil {
		return err
	}
	sheet := csv.NewWriter(w)
	if err := sheet.Write([]string{
		"id", "ancestor_list", "origin_time", "destruction_time",
		"name", "sex", "generation", "species", "origin", "cause", "offspring",
	}); err != nil {
		return err
	}
	err = h.EachLife(func(l *Life) error {
		died, offspring := "", ""
		if l.Dead() {
			died, offspring = whole(l.Died), whole(l.Offspring)
		}
		return sheet.Write([]string{
			whole(l.ID), ancestorList(l), whole(l.Born), died,
			textCell(l.Name), names.Sex(l.Sex), whole(l.Generation), textCell(species[l.Species]), string(l.Origin), textCell(l.Cause), offspring,
		})
	})
	if err != nil {
		return err
	}
	sheet.Flush()
	return sheet.Error()
}

func ancestorList(l *Life) string {
	switch {
	case l.Mother == population.Nobody:
		return "[none]"
	case l.Father == population.Nobody || l.Father == l.Mother:
		return fmt.Sprintf("[%d]", l.Mother)
	default:
		return fmt.Sprintf("[%d,%d]", l.Mother, l.Father)
	}
}

// WriteNewick writes the maternal line, since a tree holds one parent only.
// Labels are IDs, branch lengths are steps between births, and the founders
// hang from a root without a label.
func (h *History) WriteNewick(w io.Writer) error {
	type node struct {
		id                       population.ID
		born                     int64
		mother, lastChild, elder int32 // places in nodes, where 0 is the root or none
	}
	nodes := make([]node, 1, 1+h.lengths["births"])
	place := make(map[population.ID]int32, h.lengths["births"])
	err := h.EachLife(func(l *Life) error {
		at, mother := int32(len(nodes)), place[l.Mother]
		nodes = append(nodes, node{id: l.ID, born: l.Born, mother: mother, elder: nodes[mother].lastChild})
		place[l.ID], nodes[mother].lastChild = at, at
		return nil
	})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	var write func(parent int32)
	write = func(parent int32) {
		separator := '('
		for child := nodes[parent].lastChild; child != 0; child = nodes[child].elder {
			_, _ = out.WriteRune(separator) // Flush reports a failed write
			write(child)
			_, _ = fmt.Fprintf(out, "%d:%d", nodes[child].id, nodes[child].born-nodes[parent].born)
			separator = ','
		}
		if separator == ',' {
			_ = out.WriteByte(')')
		}
	}
	write(0)
	_, _ = out.WriteString(";\n")
	return out.Flush()
}

func whole[T ~int | ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

// textCell keeps a spreadsheet from running a user's text as a formula.
func textCell(text string) string {
	if strings.IndexAny(strings.TrimLeftFunc(text, unicode.IsSpace), "=+-@") == 0 {
		return "'" + text
	}
	return text
}
