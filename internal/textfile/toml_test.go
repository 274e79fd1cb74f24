package textfile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"savannah/internal/textfile"
)

func walk(t *testing.T, text string) (string, error) {
	t.Helper()
	file, err := textfile.NewTOML([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var seen []string
	var note func(textfile.Entry)
	note = func(e textfile.Entry) {
		seen = append(seen, fmt.Sprintf("%d:%s=%s", e.Line, e.Key, e.Text))
		for _, item := range e.Items {
			note(item)
		}
	}
	err = file.Walk(func(e textfile.Entry) error { note(e); return nil })
	return strings.Join(seen, " "), err
}

func TestKeysAndValuesAreParsedBeforeTheyAreLowered(t *testing.T) {
	for text, want := range map[string]string{
		`Name = "CAF\U000000C9"`:                          "1:name=café",
		"\uFEFF# It's caf\xe9\r\n[A]\r\n'B'.C = TRUE\r\n": "2:a= 3:b.c=true",
		"\xff\xfea\x00=\x001\x00":                         "1:a=1",
		`a = { B = "\"#", C = 'D\', E = 0XFF }`:           `1:a= 1:a.b="# 1:a.c=d\ 1:a.e=0xff`,
		"a = \"\"\"\\U00000041\"\"\"\"\nb = FALSE":        `1:a=a" 2:b=false`,
		"a = [\n'',\n{ b = TRUE }]":                       "1:a= 2:= 3:= 3:b=true",
	} {
		if got, err := walk(t, text); err != nil || got != want {
			t.Errorf("%q gives %q, not %q: %v", text, got, want, err)
		}
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for _, text := range []string{"a = 1\nb = 'open", "a = 1\nb =", "a = 1\nb = \"\\"} {
		_, err := walk(t, text)
		if fault, ok := errors.AsType[*textfile.SyntaxError](err); !ok || fault.Line != 2 {
			t.Errorf("%q: %v", text, err)
		}
	}
}
