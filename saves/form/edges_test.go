package form_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5/msgpcode"

	"savannah/internal/packed/packedtest"
	"savannah/saves/form"
)

func TestAFieldThatWasLeftOutIsUpgradedAsItsZero(t *testing.T) {
	const sparse = "record File\n\tCount int8 optional\n\tHome Place optional\nrecord Place\n\tX int8 optional\n"
	for name, c := range map[string]struct {
		old, now string
		step     form.Step
		want     record
	}{
		"a wider number":    {"Count int8", "Count int16", form.Retype("File", "Count"), record{"Count": int8(0)}},
		"a new field in it": {"\tX", "\tY int8\n\tX", form.Add("Place", "Y", 7), record{"Home": record{"Y": int8(7)}}},
	} {
		chain, err := form.NewChain([]string{"File"}, form.Version{Text: sparse},
			form.Version{Text: strings.Replace(sparse, c.old, c.now, 1), Steps: []form.Step{c.step}})
		if err != nil {
			t.Fatal(err)
		}
		var got record
		if _, err := chain.Decode(packedtest.Encode(t, record{}), 1, "File", &got); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s gave %v, %v; want %v", name, got, err, c.want)
		}
	}
}

// The library reads through such a header to the map, but skips only as far as the header says.
func TestAMapBehindAnExtensionHeaderIsRefused(t *testing.T) {
	chain, err := chainTo(changes["a new field"].edits, changes["a new field"].steps...)
	if err != nil {
		t.Fatal(err)
	}
	data := bytes.Replace(packedtest.Encode(t, sample()), []byte("Named"), append([]byte("Named"), msgpcode.Ext8, 0, 1), 1)
	if _, err := chain.Decode(data, 1, "File", new(record)); err == nil || !strings.Contains(err.Error(), "extension") {
		t.Errorf("got %v", err)
	}
}
