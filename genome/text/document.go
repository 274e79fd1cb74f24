package text

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/genome"
	"savannah/internal/textfile"
)

// document is a file's tables. The order of its genes matters, across kinds, and
// errors need lines, so it is built from the parser's events, not unmarshalled.
type document struct {
	top, end *table
	tables   []*table
	entries  int
}

func parseDocument(data []byte) (*document, error) {
	if err := CheckSize(data); err != nil {
		return nil, err
	}
	file, err := textfile.NewTOML(data)
	if err != nil {
		return nil, err
	}
	d := &document{top: newTable("", 1)}
	current, prefix := d.top, ""
	err = file.Walk(func(e textfile.Entry) (err error) {
		if e.Heading() {
			current, prefix, err = d.open(current, e)
		} else {
			err = d.set(current, prefix, e)
		}
		return cmp.Or(err, d.checkVersion())
	})
	if fault, ok := errors.AsType[*textfile.SyntaxError](err); ok {
		return nil, errorAt(fault.Line,
			"not valid TOML: %s; look for a missing quotation mark, comma or bracket here or just above, or a file cut short", fault.Message)
	}
	return d, err
}

// checkVersion stops at a newer format, before its novelties are taken for faults.
func (d *document) checkVersion() error {
	if len(d.tables) > 0 {
		return nil
	}
	if err := genome.Tag(d.top.settings[tagKey].text).Check(); errors.Is(err, genome.ErrNewer) {
		return err
	}
	given := d.top.settings[formatKey]
	if version, _ := strconv.Atoi(given.text[:min(len(given.text), 9)]); version > Version {
		return fmt.Errorf("%w: it is in format %d and this version reads %d; upgrade to open it", genome.ErrNewer, version, Version)
	}
	return nil
}

func hyphenated(key string) string { return strings.ReplaceAll(key, "_", "-") }

// open starts a table, or a sub-table of the current one.
func (d *document) open(current *table, heading textfile.Entry) (_ *table, prefix string, err error) {
	name, line := hyphenated(heading.Key), heading.Line
	switch {
	case heading.Kind == unstable.ArrayTable:
		d.tables = append(d.tables, newTable(name, line))
		return d.tables[len(d.tables)-1], "", d.count(line)
	case name == endTable && d.end == nil:
		d.end = newTable(name, line)
		return d.end, "", nil
	case strings.HasPrefix(name, current.name+"."):
		return current, name[len(current.name)+1:] + ".", nil
	}
	return nil, "", errorAt(line, "the table %q is out of place; a gene opens with double brackets, as in [[lobe]], "+
		"and a part repeats its gene's name, as in [lobe.type0]", name)
}

func (d *document) count(line int) error {
	if d.entries++; d.entries > 2*genome.MaxGenes {
		return errorAt(line, "%w: it has more than the limit of %d genes; remove some", genome.ErrTooLarge, genome.MaxGenes)
	}
	return nil
}

func (d *document) set(t *table, prefix string, e textfile.Entry) error {
	key := prefix + hyphenated(e.Key)
	switch _, repeated := t.settings[key]; {
	case repeated || key == listKey && t.listed:
		return errorAt(e.Line, "%q is set twice; remove one, or open a new gene above this line", key)
	case e.Kind == unstable.InlineTable:
		return nil // its keys follow
	case e.Kind != unstable.Array:
		return t.put(key, setting{strings.TrimSpace(e.Text), e.Line})
	case key == listKey && t.name != "" && t != d.end:
		return d.list(t, e.Items)
	}
	return errorAt(e.Line, "%q cannot be a list; write its value as one string, or list genes under the key %s", key, listKey)
}

// list reads the genes of an "each" list. A bare string sets the key with no name.
func (d *document) list(t *table, items []textfile.Entry) error {
	t.listed = true
	for _, item := range items {
		keys, gene := item.Items, newTable("", item.Line)
		if item.Kind == unstable.String {
			keys = []textfile.Entry{item}
		} else if item.Kind != unstable.InlineTable {
			return errorAt(item.Line, "each gene in a list is a string or a table in braces")
		}
		t.each = append(t.each, gene)
		err := d.count(item.Line)
		for i := 0; i < len(keys) && err == nil; i++ {
			err = d.set(gene, "", keys[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}
