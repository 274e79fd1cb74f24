package text

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"savannah/genome"
)

// document is a file's tables. The order of its genes matters, across kinds, and
// errors need lines, so it is built from the parser's events, not unmarshalled.
type document struct {
	top, end *table
	tables   []*table

	parser       unstable.Parser
	offset, line int // the last place whose line was counted
	entries      int
}

// decode turns a saved file into plain lower-case text.
func decode(data []byte) ([]byte, error) {
	plain, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return bytes.ToLower(plain), err
}

func parseDocument(data []byte) (*document, error) {
	if err := CheckSize(data); err != nil {
		return nil, err
	}
	plain, err := decode(data)
	if err != nil {
		return nil, err
	}
	d := &document{top: newTable("", 1), line: 1}
	d.parser.Reset(plain)
	current, prefix := d.top, ""
	for d.parser.NextExpression() {
		node := d.parser.Expression()
		if node.Kind == unstable.KeyValue {
			err = d.set(current, prefix, node)
		} else {
			current, prefix, err = d.open(current, node)
		}
		if err = cmp.Or(err, d.checkVersion()); err != nil {
			return nil, err
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](d.parser.Error()); ok {
		at := len(plain)
		if len(fault.Highlight) > 0 {
			at = int(d.parser.Range(fault.Highlight).Offset)
		}
		return nil, errorAt(1+bytes.Count(plain[:at], []byte("\n")),
			"not valid TOML: %s; look for a missing quotation mark, comma or bracket here or just above, or a file cut short", fault.Message)
	}
	return d, d.parser.Error()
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

// lineOf is the line of a node that lies no earlier than the last one asked about.
func (d *document) lineOf(node *unstable.Node) int {
	if at := int(node.Raw.Offset); at > d.offset {
		d.line += bytes.Count(d.parser.Data()[d.offset:at], []byte("\n"))
		d.offset = at
	}
	return d.line
}

func (d *document) keyOf(node *unstable.Node, prefix string) (key string, line int, err error) {
	key = prefix
	for it := node.Key(); it.Next(); {
		key, line = key+string(it.Node().Data)+".", d.lineOf(it.Node())
		if len(key) > maxKey {
			return "", line, errorAt(line, "no key is as long as %q...; shorten it", key[:maxKey])
		}
	}
	return strings.ReplaceAll(key[:len(key)-1], "_", "-"), line, nil
}

// open starts a table, or a sub-table of the current one.
func (d *document) open(current *table, node *unstable.Node) (_ *table, prefix string, err error) {
	name, line, err := d.keyOf(node, "")
	switch {
	case err != nil:
		return nil, "", err
	case node.Kind == unstable.ArrayTable:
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

func (d *document) set(t *table, prefix string, node *unstable.Node) error {
	key, line, err := d.keyOf(node, prefix)
	if err != nil {
		return err
	}
	if _, repeated := t.settings[key]; repeated || key == listKey && t.listed {
		return errorAt(line, "%q is set twice; remove one, or open a new gene above this line", key)
	}
	switch value := node.Value(); {
	case value.Kind == unstable.InlineTable:
		return d.setAll(t, key+".", value)
	case value.Kind != unstable.Array:
		return t.admit(key, setting{strings.TrimSpace(string(value.Data)), line})
	case key == listKey && t.name != "" && t != d.end:
		return d.list(t, value)
	}
	return errorAt(line, "%q cannot be a list; write its value as one string, or list genes under the key %s", key, listKey)
}

func (d *document) setAll(t *table, prefix string, inline *unstable.Node) error {
	for it := inline.Children(); it.Next(); {
		if err := d.set(t, prefix, it.Node()); err != nil {
			return err
		}
	}
	return nil
}

// list reads the genes of an "each" list. A bare string sets the key with no name.
func (d *document) list(t *table, array *unstable.Node) error {
	t.listed = true
	for it := array.Children(); it.Next(); {
		node := it.Node()
		entry := newTable("", d.lineOf(node))
		t.each = append(t.each, entry)
		err := d.count(entry.line)
		switch {
		case err != nil:
		case node.Kind == unstable.String:
			err = entry.admit("", setting{strings.TrimSpace(string(node.Data)), entry.line})
		case node.Kind == unstable.InlineTable:
			err = d.setAll(entry, "", node)
		default:
			err = errorAt(entry.line, "each gene in a list is a string or a table in braces")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
