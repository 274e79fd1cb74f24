package tables

import (
	"bufio"
	"fmt"
	"io"

	"savannah/population"
	"savannah/saves/history"
	"savannah/saves/runs"
)

// WriteNewick writes the maternal line, since a tree holds one parent only.
// Labels are IDs, branch lengths are steps between births, and the founders
// hang from a root without a label.
func WriteNewick(w io.Writer, run *runs.Snapshot) error {
	type node struct {
		id                       population.ID
		born                     int64
		mother, lastChild, elder int32 // places in nodes, where 0 is the root or none
	}
	nodes := make([]node, 1, 1+run.History.Lengths()["births"])
	place := make(map[population.ID]int32, run.History.Lengths()["births"])
	err := run.History.EachLife(func(l *history.Life) error {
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
