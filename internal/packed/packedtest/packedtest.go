package packedtest

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"savannah/internal/packed"
)

// Encode is packed.Encode for a value that cannot fail.
func Encode(t testing.TB, value any) msgpack.RawMessage {
	t.Helper()
	var data bytes.Buffer
	if err := packed.Encode(&data, value); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// List is so many of one element, which is given as msgpack.
func List(count int, element string) msgpack.RawMessage {
	return append(listHeader(count), strings.Repeat(element, count)...)
}

func listHeader(count int) []byte {
	return binary.BigEndian.AppendUint32([]byte{msgpcode.Array32}, uint32(count))
}
