package packedtest

import (
	"bytes"
	"slices"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// Tree is some msgpack, with the place of every value in it. A value's path is
// the keys that lead to it, with * for any element of a list: ".Living.*.Body".
type Tree struct {
	data   []byte
	paths  []string
	places map[string][]place
}

type place struct {
	start, end int
	elements   []place // of a list
}

// Parse finds the values in a value's encoding.
func Parse(t testing.TB, value any) *Tree {
	t.Helper()
	tree := &Tree{data: Encode(t, value), places: map[string][]place{}}
	reader := bytes.NewReader(tree.data)
	d := msgpack.NewDecoder(reader)
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	var walk func(path string) place
	walk = func(path string) place {
		at := place{start: len(tree.data) - reader.Len()}
		switch code := tree.data[at.start]; {
		case msgpcode.IsFixedArray(code), code == msgpcode.Array16, code == msgpcode.Array32:
			n, err := d.DecodeArrayLen()
			for check(err); n > 0; n-- {
				at.elements = append(at.elements, walk(path+".*"))
			}
		case msgpcode.IsFixedMap(code), code == msgpcode.Map16, code == msgpcode.Map32:
			n, err := d.DecodeMapLen()
			for check(err); n > 0; n-- {
				key, err := d.DecodeString()
				check(err)
				walk(path + "." + key)
			}
		default:
			check(d.Skip())
		}
		if at.end = len(tree.data) - reader.Len(); tree.places[path] == nil {
			tree.paths = append(tree.paths, path)
		}
		tree.places[path] = append(tree.places[path], at)
		return at
	}
	walk("")
	return tree
}

// Set returns the msgpack with another value in every place that has a path.
func (tree *Tree) Set(t testing.TB, path string, value any) msgpack.RawMessage {
	t.Helper()
	if tree.places[path] == nil {
		t.Fatalf("no value is at %s", path)
	}
	data, replacement := slices.Clone(tree.data), Encode(t, value)
	for _, at := range slices.Backward(tree.places[path]) {
		data = slices.Replace(data, at.start, at.end, replacement...)
	}
	return data
}

func (tree *Tree) at(p place) []byte { return tree.data[p.start:p.end] }
