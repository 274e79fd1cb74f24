package program

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The limits of a program that is read. What String writes of the largest fits.
const (
	MaxNodes = 10_000
	MaxBytes = 1 << 20
)

// Name is the program as a name that baseline.Named knows.
func (p *Program) Name() string {
	return "program:code=" + strings.Join(strings.Fields(p.String()), " ")
}

// String writes the program as a Lisp expression, with each action on a line of its own.
func (p *Program) String() string {
	var text strings.Builder
	p.write(&text, 0, "\n")
	return text.String()
}

func (p *Program) write(text *strings.Builder, node int, indent string) {
	const deepestIndent = 80
	kind := &primitives[p.nodes[node]]
	if len(kind.takes) == 0 {
		text.WriteString(kind.name)
		return
	}
	if len(indent) < deepestIndent {
		indent += "  "
	}
	text.WriteString("(" + kind.name)
	for argument := node + 1; argument < p.ends[node]; argument = p.ends[argument] {
		if p.gives(argument) == actionType {
			text.WriteString(indent)
		} else {
			text.WriteByte(' ')
		}
		p.write(text, argument, indent)
	}
	text.WriteByte(')')
}

// Parse reads what String writes, in any layout and letter case. A
// semicolon starts a comment.
func Parse(text string) (*Program, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("the program is longer than %d bytes; check that it is the file you meant", MaxBytes)
	}
	var r parser
	spacer, number := strings.NewReplacer("(", " ( ", ")", " ) "), 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, ";")
		for word := range strings.FieldsSeq(spacer.Replace(strings.ToLower(line))) {
			if r.words = append(r.words, token{word, number}); len(r.words) > 3*MaxNodes {
				return nil, errTooLarge
			}
		}
	}
	if err := r.expression(actionType); err != nil {
		return nil, err
	}
	if len(r.words) > 0 {
		return nil, r.words[0].unwanted("the end of the program")
	}
	return newProgram(r.nodes), nil
}

var errTooLarge = fmt.Errorf("the program has more than %d nodes; check that it is the file you meant", MaxNodes)

type token struct {
	text string
	line int
}

func (w token) unwanted(wanted string) error {
	return fmt.Errorf("line %d of the program has %.40q where it needs %s", w.line, w.text, wanted)
}

type parser struct {
	words []token
	nodes []symbol
}

func (r *parser) next() (token, error) {
	if len(r.words) == 0 {
		return token{}, errors.New("the program stops before its expression is complete")
	}
	word := r.words[0]
	r.words = r.words[1:]
	return word, nil
}

func (r *parser) expression(gives valueType) error {
	word, err := r.next()
	choices, bracketed := terminals[gives], word.text == "("
	if bracketed {
		choices = functions[gives]
		word, err = r.next()
	}
	found := slices.IndexFunc(choices, func(s symbol) bool { return primitives[s].name == word.text })
	switch {
	case err != nil:
		return err
	case found < 0:
		names := make([]string, len(choices))
		for i, choice := range choices {
			names[i] = primitives[choice].name
		}
		return word.unwanted("one of " + strings.Join(names, ", "))
	case len(r.nodes) == MaxNodes:
		return errTooLarge
	}
	r.nodes = append(r.nodes, choices[found])
	for _, argument := range primitives[choices[found]].takes {
		if err := r.expression(argument); err != nil {
			return err
		}
	}
	if bracketed {
		if word, err = r.next(); err == nil && word.text != ")" {
			return word.unwanted("a closing bracket")
		}
	}
	return err
}
