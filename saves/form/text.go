package form

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

var headings = map[string]Kind{"record": Keyed, "tuple": Tuple, "enum": Enum}

// String spells a type as a form's text does.
func (t *Type) String() string {
	switch {
	case t.Kind == Nullable:
		return "*" + t.Element.String()
	case t.Kind == List:
		return "[]" + t.Element.String()
	case t.Kind == Map:
		return "[string]" + t.Element.String()
	case t.Index != nil:
		return "[" + t.Index.Name + "]" + t.Element.String()
	case t.Kind == Array:
		return fmt.Sprintf("[%d]%s", t.Length, t.Element)
	}
	return t.Name
}

// String is the text that Parse reads, with one line for each field and value.
func (f Form) String() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(f)) {
		t := f[name]
		for heading, kind := range headings {
			if kind == t.Kind {
				fmt.Fprintf(&text, "\n%s %s\n", heading, name)
			}
		}
		for _, n := range slices.Sorted(maps.Keys(t.Values)) {
			fmt.Fprintf(&text, "\t%d %s\n", n, t.Values[n])
		}
		for _, field := range t.Fields {
			fmt.Fprintf(&text, "\t%s %s", field.Key, field.Type)
			if field.Optional {
				text.WriteString(" optional")
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// Parse reads a form's text. A # begins a comment.
func Parse(text string) (Form, error) {
	f := Form{}
	var within *Type
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		number, notNumber := strconv.Atoi(words[0])
		switch kind, heading := headings[words[0]]; {
		case heading && line[0] != '\t' && len(words) == 2 && f[words[1]] == nil:
			within = &Type{Kind: kind, Name: words[1], Values: map[int]string{}}
			f[within.Name] = within
		case within != nil && within.Kind == Enum && notNumber == nil && len(words) > 1:
			within.Values[number] = strings.Join(words[1:], " ")
		case within != nil && within.isRecord() && (len(words) == 2 || len(words) == 3 && words[2] == "optional"):
			within.Fields = append(within.Fields, Field{words[0], &Type{Name: words[1]}, len(words) == 3})
		default:
			return nil, fmt.Errorf("a form cannot have the line %q", line)
		}
	}
	for _, record := range f {
		for i, field := range record.Fields {
			var err error
			if record.Fields[i].Type, err = f.Type(field.Type.Name); err != nil {
				return nil, fmt.Errorf("%s.%s: %w", record.Name, field.Key, err)
			}
		}
	}
	return f, nil
}

// Type finds the type that a spelling such as "[]Body" stands for.
func (f Form) Type(spelling string) (t *Type, err error) {
	if named := f[spelling]; named != nil {
		return named, nil
	} else if scalars[spelling] != nil {
		return &Type{Name: spelling}, nil
	}
	index, element, _ := strings.Cut(spelling, "]")
	switch length, _ := strconv.Atoi(strings.TrimPrefix(index, "[")); {
	case strings.HasPrefix(spelling, "*"):
		t, element = &Type{Kind: Nullable}, spelling[1:]
	case index == "[":
		t = &Type{Kind: List}
	case index == "[string":
		t = &Type{Kind: Map}
	case length > 0:
		t = &Type{Kind: Array, Length: length}
	case strings.HasPrefix(index, "[") && f[index[1:]] != nil:
		t = &Type{Kind: Array, Index: f[index[1:]], Length: len(f[index[1:]].Values)}
	default:
		return nil, fmt.Errorf("the form has no type %q", spelling)
	}
	t.Element, err = f.Type(element)
	return t, err
}
