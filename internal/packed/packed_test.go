package packed_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/internal/packed"
	"savannah/internal/packed/packedtest"
)

type heavy struct {
	Load [100]int64 `msgpack:",omitempty"`
}

type square struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // it makes the struct a list

	Height int
	Stones []heavy
}

type crate struct{ items []heavy }

func (*crate) WireType() reflect.Type                   { return reflect.TypeFor[[]heavy]() }
func (c *crate) EncodeMsgpack(e *msgpack.Encoder) error { return e.Encode(c.items) }
func (c *crate) DecodeMsgpack(d *msgpack.Decoder) error { return d.Decode(&c.items) }

type shelf struct{ Shelved []heavy }

type store struct {
	shelf
	List     []heavy
	Tagged   []heavy `msgpack:"label,omitempty"`
	Pointers []*heavy
	Within   *struct{ Pair [2][]heavy }
	Named    map[string][]heavy
	Square   square
	Crate    crate
	Raw      msgpack.RawMessage
	Bytes    []byte
}

func TestValuesComeBackInTurn(t *testing.T) {
	some := []heavy{{[100]int64{1, -300}}}
	want := store{shelf{some}, some, some, []*heavy{nil, {}}, nil, map[string][]heavy{"a": some, "b": nil},
		square{Height: 2, Stones: some}, crate{some}, packedtest.List(3<<20, "\xc0"), []byte{7}}
	d := packed.NewDecoder(append(packedtest.Encode(t, &want), packedtest.Encode(t, "next")...))
	var got store
	var next string
	if err := errors.Join(d.Decode(&got), d.Decode(&next)); err != nil || !reflect.DeepEqual(got, want) || next != "next" {
		t.Errorf("got %+v and %q, %v", got.List, next, err)
	}
}

func TestTinyElementsCannotStandForLargeOnes(t *testing.T) {
	many := packedtest.List(10_000, "\x80")
	for key, value := range map[string]any{
		"List": many, "label": many, "Pointers": many, "Shelved": many, "Crate": many,
		"Within": map[string]any{"Pair": []any{nil, many}},
		"Named":  map[string]any{"a": many},
		"Square": []any{1, many},
	} {
		if err := packed.Decode(packedtest.Encode(t, map[string]any{key: value}), new(store)); !errors.Is(err, packed.ErrInflated) {
			t.Errorf("%s: got %v", key, err)
		}
	}
}

func TestMalformedValuesAreRefused(t *testing.T) {
	for data, want := range map[string]string{
		"\x81\xa5Bytes\xc6\x7f\xff\xff\xff":                      "unexpected EOF",
		"\x81\xa3Raw\xdd\x7f\xff\xff\xff":                        "EOF",
		"\x81\xa3Raw\xc9\x7f\xff\xff\xff\x01":                    "extension",
		"\x81\xa3Raw" + strings.Repeat("\x91", 100_000) + "\x00": "nested too deeply",
		"\x82\xa4List\xc0\xa4List\xc0":                           "two values for List",
		"\x81\xa1x\x00":                                          "unknown key",
		"\x80":                                                   "lacks Shelved",
		"\x81\xa6Square\xc0":                                     "nothing in place of",
		"\x81\xa6Within\x81\xa4Pair\x91\xc0":                     "1 values in place of 2",
		"\x81\xa6Within\x91\xc0":                                 "a list in place of a record",
		"\x81\xa6Square\x93\x01\xc0\xc0":                         "a list in place of a record",
	} {
		if err := packed.Decode([]byte(data), new(store)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %s", data, err, want)
		}
	}
}
