package saves_test

import (
	"bytes"
	"image/png"
	"path/filepath"
	"testing"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/creature"
	"savannah/genome"
	"savannah/genome/genometest"
	"savannah/internal/packed/packedtest"
	"savannah/population"
	"savannah/population/populationtest"
	"savannah/saves"
	"savannah/world"
)

// tinyPlan breeds the sample genome on the smallest map.
func tinyPlan(t testing.TB, size int) population.Plan {
	plan := populationtest.Plan(size, genometest.Sample(t))
	plan.Settings.World.Size = world.MinSize
	return plan
}

// adoptFile sees that a file, if it is accepted, can join a run that lives on and is saved.
func adoptFile(t *testing.T, plan population.Plan, file []byte) {
	specimen, err := saves.Decode(file)
	if err != nil {
		return
	}
	wild, err := population.NewWild(plan, 1)
	noError(t, err)
	defer wild.Close()
	if _, err := wild.Adopt(specimen.Newcomer()); err == nil {
		reopens(t, plan, wild)
		carryOn(t, plan, wild)
	}
}

// travellerContent is the value in the file of a creature that has some of everything.
func travellerContent(t testing.TB) *packedtest.Tree {
	g := genometest.Sample(t)
	c := creature.Hatch(g, genome.Female, 1)
	c.Act(&world.Senses{Heard: world.Utterance{Speaker: world.SpeakerMachine, Words: [2]world.Word{{Text: "nom", Shown: "fruit"}}}})
	body := world.NewBody(world.Female, 20)
	body.Pregnancy, body.Map.Memories = world.Embryo{ID: 7, Provision: world.One}, make([]world.Memory, 2)
	return packedtest.Parse(t, map[string]any{
		"name": "Asha", "generation": 3, "ancestry": []population.Ancestor{{Relation: "mother", Name: "Ifa"}},
		"genome": g, "state": c.State(), "body": body, "embryo": g,
	})
}

func FuzzCreatureFile(f *testing.F) {
	plan, content := tinyPlan(f, 1), travellerContent(f)
	if _, err := saves.Decode(creatureFile(content.Edited(nil))); err != nil {
		f.Fatal(err)
	}
	for _, edits := range packedtest.Seeds() {
		f.Add(edits)
	}
	f.Fuzz(func(t *testing.T, edits []byte) { adoptFile(t, plan, creatureFile(content.Edited(edits))) })
}

// FuzzEgg takes the fuzzer's bytes for one of an egg's layers, and wraps them soundly in the rest.
func FuzzEgg(f *testing.F) {
	var picture bytes.Buffer
	noError(f, png.Encode(&picture, blankPortrait()))
	layers := []func(inner []byte) []byte{
		func(genes []byte) []byte {
			content, _ := msgpack.Marshal(map[string][]byte{"genome": genes}) // bytes always marshal
			return content
		},
		func(content []byte) []byte { return compressor.EncodeAll(content, nil) },
		func(compressed []byte) []byte { return forged("egg", compressed, 1<<16) },
		func(envelope []byte) []byte { return saves.WithChunk(bytes.Clone(picture.Bytes()), "svGn", envelope) },
	}
	plan := tinyPlan(f, 1)
	data := plan.Founders[0].Bytes()
	for wrapped, wrap := range layers {
		f.Add(data, uint8(wrapped))
		data = wrap(data)
	}
	if _, err := saves.Decode(data); err != nil {
		f.Fatal(err)
	}
	f.Add(contentOf(f, filepath.Join(versionOne, "sample.png")), uint8(len(layers)))
	f.Fuzz(func(t *testing.T, data []byte, wrapped uint8) {
		for _, wrap := range layers[int(wrapped)%(len(layers)+1):] {
			data = wrap(data)
		}
		adoptFile(t, plan, data)
	})
}
