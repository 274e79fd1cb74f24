package text

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/exp/constraints"

	"savannah/genome"
	"savannah/genome/names"
)

func integer[T constraints.Integer](least, greatest int) syntax[T] {
	return syntax[T]{
		format: func(v T) string { return strconv.Itoa(int(v)) },
		parse: func(text string) (T, error) {
			// Base 10 comes first, or "010" would be eight.
			n, err := strconv.ParseInt(text, 10, 32)
			if err != nil {
				n, err = strconv.ParseInt(text, 0, 32)
			}
			if err != nil || int(n) < least || int(n) > greatest {
				return 0, fmt.Errorf("%q will not do; write a whole number from %d to %d", text, least, greatest)
			}
			return T(n), nil
		},
		bare: true,
	}
}

func oneOf[T ~uint8](list *names.List) syntax[T] {
	return syntax[T]{
		format: func(v T) string { return list.Name(int(v)) },
		parse: func(text string) (T, error) {
			i, err := list.Find(text)
			return T(i), err
		},
	}
}

var (
	level    = integer[uint8](0, 255)
	chemical = oneOf[genome.Chemical](names.Chemicals)
	rate     = syntax[genome.Rate]{format: names.Rate, parse: names.ParseRate}
	equation = syntax[genome.Reaction]{format: names.Equation, parse: names.ParseEquation}

	boolean = syntax[bool]{format: strconv.FormatBool, bare: true, parse: func(text string) (bool, error) {
		if text != "true" && text != "false" {
			return false, fmt.Errorf("%q will not do; write true or false", text)
		}
		return text == "true", nil
	}}

	unspaced = strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "")
	hexBytes = syntax[string]{
		format: func(v string) string { return hex.EncodeToString([]byte(v)) },
		parse: func(text string) (string, error) {
			data, err := hex.DecodeString(unspaced.Replace(text))
			if err != nil {
				return "", errors.New("these are not bytes; write each as two hexadecimal digits")
			}
			return string(data), nil
		},
	}

	// A span is "1-3", or one number for both ends.
	span = syntax[[2]uint8]{
		format: func(v [2]uint8) string {
			if v[0] == v[1] {
				return level.format(v[0])
			}
			return level.format(v[0]) + "-" + level.format(v[1])
		},
		parse: func(text string) (v [2]uint8, err error) {
			first, last, ranged := strings.Cut(text, "-")
			if !ranged {
				last = first
			}
			least, errLeast := level.parse(strings.TrimSpace(first))
			greatest, errGreatest := level.parse(strings.TrimSpace(last))
			if errLeast != nil || errGreatest != nil || least > greatest {
				return v, fmt.Errorf(`%q will not do; write a number up to 255, or a rising range such as "1-3"`, text)
			}
			return [2]uint8{least, greatest}, nil
		},
	}

	flagNames = []string{"mutable", "duplicable", "deletable"}
	flags     = syntax[genome.Flags]{
		format: func(v genome.Flags) string {
			var words []string
			for bit, name := range flagNames {
				if v>>bit&1 != 0 {
					words = append(words, name)
				}
			}
			return cmp.Or(strings.Join(words, " "), "none")
		},
		parse: func(text string) (v genome.Flags, err error) {
			for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
				if bit := slices.Index(flagNames, word); bit >= 0 {
					v |= 1 << bit
				} else if word != "none" {
					return 0, names.Unknown("flag", word, slices.Values(append([]string{"none"}, flagNames...)))
				}
			}
			return v, nil
		},
	}
)

// doses reads or writes a list of doses, such as "20 reward + 5 pain".
func (f *keyWalker) doses(key string, doses []genome.Dose) {
	text := names.Doses(doses, genome.Dose{})
	field(f, key, &text, names.Doses(nil, genome.Dose{}), verbatim(func(text string) error {
		return names.ParseDoses(text, doses, genome.Dose{})
	}))
}

// letters reads or writes bytes that are capitals, digits and signs, padded with zeros.
func (f *keyWalker) letters(key string, letters []byte) {
	text := strings.TrimRight(string(letters), "\x00")
	field(f, key, &text, "", verbatim(func(text string) error {
		copy(letters, text)
		if tidyLetters(letters); len(text) > len(letters) || bytes.Contains(letters[:len(text)], []byte{0}) {
			return fmt.Errorf("%q will not do; write up to %d plain letters, digits and signs", text, len(letters))
		}
		return nil
	}))
}

// tidyLetters puts bytes in capitals, and ends them at the first that cannot be shown.
func tidyLetters(letters []byte) {
	for i, c := range letters {
		if c <= ' ' || c > '~' {
			clear(letters[i:])
			return
		}
		letters[i] = byte(unicode.ToUpper(rune(c)))
	}
}

// verbatim is the syntax of a string that is checked, and perhaps stored, by accept.
func verbatim(accept func(string) error) syntax[string] {
	return syntax[string]{
		format: func(text string) string { return text },
		parse:  func(text string) (string, error) { return text, accept(text) },
	}
}
