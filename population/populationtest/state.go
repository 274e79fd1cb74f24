package populationtest

import (
	"testing"

	"github.com/vmihailenco/msgpack/v5"
)

// Pack encodes a value, such as a run's State, as a checkpoint would.
func Pack(t testing.TB, value any) []byte {
	t.Helper()
	data, err := msgpack.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
