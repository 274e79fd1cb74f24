package form

import (
	"bytes"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"savannah/internal/packed"
)

// transcoder rewrites checked msgpack by a plan, one value after another and
// with no tree of them. Errors go to the record that it is within.
type transcoder struct {
	buffer  *bytes.Buffer
	out     *msgpack.Encoder
	cursors []*packed.Cursor // spare ones
}

func isNil(data []byte) bool { return data[0] == msgpcode.Nil }

func (t *transcoder) value(data []byte, p *plan, within *Record) {
	switch {
	case p == nil || isNil(data):
		t.buffer.Write(data)
		return
	case p.from.Kind == Nullable:
		t.value(data, p.element, within)
		return
	}
	in := t.borrowCursor(data)
	switch p.from.Kind {
	case Enum:
		n, err := in.DecodeInt()
		within.Fail(err)
		if renumbered, found := p.numbers[n]; found {
			n = renumbered
		}
		within.Fail(t.out.EncodeInt(int64(n)))
	case List, Map:
		t.list(in, data, p, within)
	case Array:
		t.array(in, p, within)
	default:
		t.record(within.open(in, p.from), p)
	}
	t.cursors = append(t.cursors, in)
}

func (t *transcoder) borrowCursor(data []byte) (in *packed.Cursor) {
	last := len(t.cursors) - 1
	if last < 0 {
		return packed.NewCursor(data)
	}
	in, t.cursors = t.cursors[last], t.cursors[:last]
	in.Restart(data)
	return in
}

func (t *transcoder) list(in *packed.Cursor, data []byte, p *plan, within *Record) {
	length := in.DecodeArrayLen
	if p.from.Kind == Map {
		length = in.DecodeMapLen
	}
	n, err := length()
	within.Fail(err)
	t.buffer.Write(data[:in.Offset()])
	for range n {
		if p.from.Kind == Map {
			t.buffer.Write(next(in, within))
		}
		t.value(next(in, within), p.element, within)
	}
}

func next(in *packed.Cursor, within *Record) []byte {
	data, err := in.Value()
	within.Fail(err)
	return data
}

func (t *transcoder) array(in *packed.Cursor, p *plan, within *Record) {
	if p.from.isByteRun() {
		old, err := in.Bytes()
		within.Fail(err)
		run := make([]byte, len(p.parts))
		for i, part := range p.parts {
			if part.source < 0 {
				run[i] = part.constant[len(part.constant)-1] // however a byte is packed, it comes last
			} else {
				run[i] = old[part.source]
			}
		}
		within.Fail(t.out.EncodeBytes(run))
		return
	}
	n, err := in.DecodeArrayLen()
	within.Fail(err)
	old := make([][]byte, n)
	for i := range old {
		old[i] = next(in, within)
	}
	within.Fail(t.out.EncodeArrayLen(len(p.parts)))
	for _, part := range p.parts {
		if part.source < 0 {
			t.buffer.Write(part.constant)
		} else {
			t.value(old[part.source], part.plan, within)
		}
	}
}
