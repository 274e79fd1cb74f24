package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxKey is far beyond any real key, and keeps the work in step with a file's size.
const maxKey = 100

// Entry is a heading, a key with its value, or an item of a list.
type Entry struct {
	Key  string // dotted and in lower case, without the heading above it
	Line int
	Kind unstable.Kind // Table or ArrayTable for a heading, and else the value's
	Text string        // a single value, in lower case and without quotation marks
	// Items holds a list's items and, in an item that is a table, its keys.
	Items []Entry
}

// Heading reports whether the entry opens a table.
func (e *Entry) Heading() bool { return e.Kind == unstable.Table || e.Kind == unstable.ArrayTable }

// SyntaxError is a place where a text is not TOML.
type SyntaxError struct {
	Line    int
	Message string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// TOML is a file that is ready to be parsed.
type TOML struct {
	Text []byte // which any TOML decoder can read

	parser       unstable.Parser
	offset, line int // the last place whose line was counted
}

// NewTOML takes a file's bytes, and leaves them as they are.
func NewTOML(data []byte) (*TOML, error) {
	text, err := Decode(data)
	text = bytes.ToValidUTF8(text, []byte("\uFFFD")) // a comment may be in an older encoding
	lowerBareWords(text)
	return &TOML{Text: text}, err
}

// Walk visits every heading and key in order, and stops at the first error. A
// table in braces is followed by its keys, each after the table's own and a dot.
func (t *TOML) Walk(visit func(Entry) error) error {
	t.offset, t.line = 0, 1
	for t.parser.Reset(t.Text); t.parser.NextExpression(); {
		if err := t.walk(t.parser.Expression(), "", visit); err != nil {
			return err
		}
	}
	fault, ok := errors.AsType[*unstable.ParserError](t.parser.Error())
	if !ok {
		return t.parser.Error()
	}
	at := len(t.Text)
	if len(fault.Highlight) > 0 {
		at = int(t.parser.Range(fault.Highlight).Offset)
	}
	return &SyntaxError{1 + bytes.Count(t.Text[:at], []byte("\n")), fault.Message}
}

func (t *TOML) walk(node *unstable.Node, prefix string, visit func(Entry) error) error {
	e := Entry{Kind: node.Kind}
	for parts := node.Key(); parts.Next(); prefix = e.Key + "." {
		e.Key, e.Line = prefix+strings.ToLower(string(parts.Node().Data)), t.lineOf(parts.Node())
		if len(e.Key) > maxKey {
			return fmt.Errorf("line %d: no key is as long as %.40q...; check that it is the file you meant", e.Line, e.Key)
		}
	}
	if e.Heading() {
		return visit(e)
	}
	if err := t.read(&e, node.Value()); err != nil {
		return err
	}
	if err := visit(e); err != nil || e.Kind != unstable.InlineTable {
		return err
	}
	return t.walkAll(node.Value(), prefix, visit)
}

func (t *TOML) walkAll(table *unstable.Node, prefix string, visit func(Entry) error) (err error) {
	for keys := table.Children(); err == nil && keys.Next(); {
		err = t.walk(keys.Node(), prefix, visit)
	}
	return err
}

// read gives an entry its value.
func (t *TOML) read(e *Entry, value *unstable.Node) (err error) {
	e.Kind, e.Text = value.Kind, strings.ToLower(string(value.Data))
	for items := value.Children(); err == nil && e.Kind == unstable.Array && items.Next(); {
		node := items.Node()
		item := Entry{Line: t.lineOf(node)}
		if err = t.read(&item, node); node.Kind == unstable.InlineTable {
			err = t.walkAll(node, "", func(key Entry) error { item.Items = append(item.Items, key); return nil })
		}
		e.Items = append(e.Items, item)
	}
	return err
}

// lineOf is the line of a node that lies no earlier than the last one asked about.
func (t *TOML) lineOf(node *unstable.Node) int {
	if at := int(node.Raw.Offset); at > t.offset {
		t.line += bytes.Count(t.Text[t.offset:at], []byte("\n"))
		t.offset = at
	}
	return t.line
}
