package runs_test

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/wild"
	"savannah/saves"
	"savannah/saves/internal/savestest"
)

// adoptFile sees that a file, if it is accepted, can join a run that lives on and is saved.
func adoptFile(t *testing.T, plan population.Plan, file []byte) {
	profile, err := saves.Decode(file)
	if err != nil {
		return
	}
	wild, err := wild.New(plan, 1)
	savestest.NoError(t, err)
	defer wild.Close()
	if _, err := wild.Adopt(profile.AsIndividual()); err == nil {
		reopens(t, plan, wild)
		carryOn(t, plan, wild)
	}
}

func FuzzCreatureFile(f *testing.F) {
	plan, content := savestest.TinyPlan(f, 1), savestest.TravellerContent(f)
	if _, err := saves.Decode(savestest.CreatureFile(content.Edited(nil))); err != nil {
		f.Fatal(err)
	}
	for _, edits := range packedtest.Seeds() {
		f.Add(edits)
	}
	f.Fuzz(func(t *testing.T, edits []byte) { adoptFile(t, plan, savestest.CreatureFile(content.Edited(edits))) })
}

// FuzzEgg takes the fuzzer's bytes for one of an egg's layers, and wraps them soundly in the rest.
func FuzzEgg(f *testing.F) {
	var picture bytes.Buffer
	savestest.NoError(f, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	layers := []func(inner []byte) []byte{
		func(genes []byte) []byte {
			content, _ := msgpack.Marshal(map[string][]byte{"genome": genes}) // bytes always marshal
			return content
		},
		func(content []byte) []byte { return savestest.Compressor.EncodeAll(content, nil) },
		func(compressed []byte) []byte { return savestest.Forged("egg", compressed, 1<<16) },
		func(envelope []byte) []byte { return saves.WithChunk(bytes.Clone(picture.Bytes()), "svGn", envelope) },
	}
	plan := savestest.TinyPlan(f, 1)
	data := plan.Founders[0].Bytes()
	for wrapped, wrap := range layers {
		f.Add(data, uint8(wrapped))
		data = wrap(data)
	}
	if _, err := saves.Decode(data); err != nil {
		f.Fatal(err)
	}
	f.Add(savestest.ContentOf(f, filepath.Join("..", "testdata", "v1", "sample.png")), uint8(len(layers)))
	f.Fuzz(func(t *testing.T, data []byte, wrapped uint8) {
		for _, wrap := range layers[int(wrapped)%(len(layers)+1):] {
			data = wrap(data)
		}
		adoptFile(t, plan, data)
	})
}
