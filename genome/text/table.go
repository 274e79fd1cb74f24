package text

import "fmt"

// Error is a fault in the text, and where it lies.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

func errorAt(line int, format string, args ...any) error {
	return &Error{line, fmt.Errorf(format, args...)}
}

// setting is one key's value, as text whatever its TOML type.
type setting struct {
	text string
	line int
}

// table is a TOML table with its sub-tables flattened into dotted keys.
type table struct {
	name     string
	line     int
	settings map[string]setting
	each     []*table // the entries of its "each" list
	listed   bool
}

func newTable(name string, line int) *table {
	return &table{name: name, line: line, settings: map[string]setting{}}
}
