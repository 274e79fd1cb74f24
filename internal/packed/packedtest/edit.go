package packedtest

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// edit is one change, as a fuzzer spells it. Every path is as likely as any
// other, so a lone counter is hit as often as all of a map's squares.
type edit struct {
	Path       uint16
	Which, How uint8
	Operand    [4]byte
}

// The ways to change a value.
const (
	toExtreme = iota
	toNumber
	toOperand // its bytes as they are, which may break all that follows
	toSibling // another value with the same path
	byOneByte
	byOneElement
	ways
)

var extremes = []any{
	nil, 0, 1, 2, -1, 255, math.MaxInt32, math.MinInt32, math.MaxInt64, math.MinInt64, 1 << 40,
	true, false, math.NaN(), math.Inf(1), -1.0, "", "\x1b[2J", []byte{}, []any{}, []any{nil}, map[string]any{},
}

// Edited returns the msgpack as changed by a fuzzer's bytes, eight to a change.
// Where two changes overlap, the first stands.
func (tree *Tree) Edited(edits []byte) msgpack.RawMessage {
	type patch struct {
		place
		value []byte
	}
	var patches []patch
	for spelling := range slices.Chunk(edits, binary.Size(edit{})) {
		var e edit
		if _, err := binary.Decode(spelling, binary.LittleEndian, &e); err != nil {
			break
		}
		siblings := tree.places[tree.paths[int(e.Path)%len(tree.paths)]]
		at := siblings[int(e.Which)%len(siblings)]
		if !slices.ContainsFunc(patches, func(p patch) bool { return p.start < at.end && at.start < p.end }) {
			patches = append(patches, patch{at, tree.changed(at, siblings, e)})
		}
	}
	slices.SortFunc(patches, func(a, b patch) int { return b.start - a.start })
	data := slices.Clone(tree.data)
	for _, p := range patches {
		data = slices.Replace(data, p.start, p.end, p.value...)
	}
	return data
}

func (tree *Tree) changed(at place, siblings []place, e edit) []byte {
	pick := int(binary.LittleEndian.Uint16(e.Operand[:]))
	value := slices.Clone(tree.at(at))
	switch e.How % ways {
	case toExtreme:
		value, _ = msgpack.Marshal(extremes[pick%len(extremes)]) // they all marshal
	case toNumber:
		value = binary.BigEndian.AppendUint32([]byte{msgpcode.Int32}, binary.LittleEndian.Uint32(e.Operand[:]))
	case toOperand:
		value = e.Operand[:1+int(e.How/ways)%len(e.Operand)]
	case toSibling:
		value = tree.at(siblings[pick%len(siblings)])
	case byOneByte:
		value[len(value)-1-pick%len(value)] += 1 + e.Operand[2]
	case byOneElement:
		if len(at.elements) == 0 {
			break
		}
		elements, i := slices.Clone(at.elements), pick%len(at.elements)
		if e.Operand[2]%2 == 0 {
			elements = slices.Delete(elements, i, i+1)
		} else {
			elements = append(elements, elements[i])
		}
		value = listHeader(len(elements))
		for _, element := range elements {
			value = append(value, tree.at(element)...)
		}
	}
	return value
}

// Seeds are bytes for Edited to start a fuzzer from: no change, and a few of each kind.
func Seeds() [][]byte {
	seeds := [][]byte{{}}
	for how := range uint8(ways) {
		first, second := edit{Path: 37 * uint16(how), How: how}, edit{Path: 101 + 53*uint16(how), Which: 1, How: how, Operand: [4]byte{how}}
		seed, _ := binary.Append(nil, binary.LittleEndian, []edit{first, second}) // an edit has a fixed size
		seeds = append(seeds, seed[:len(seed)/2], seed)
	}
	return seeds
}
