package form_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5"
	"pgregory.net/rapid"

	"savannah/internal/packed/packedtest"
	"savannah/saves/form"
)

const first = `
record File
	Name string
	Size int8
	Levels [Sense]uint8
	Scores [Sense]int16
	Squares []Square
	Named [string]*Square
	Note string optional
tuple Square
	Ground Ground
	Height uint8
enum Ground
	0 grass
	1 water
enum Sense
	0 heat
	1 light
`

type record = map[string]any

func sample() record {
	return record{
		"Name": "a", "Size": -3, "Levels": []byte{7, 8}, "Scores": []int{-1, 300},
		"Squares": [][]int{{0, 5}, {1, 6}}, "Named": record{"none": nil, "pond": []int{1, 9}},
	}
}

func chainTo(edits []string, steps ...form.Step) (*form.Chain, error) {
	return form.NewChain([]string{"File"}, form.Version{Text: first}, form.Version{Text: strings.NewReplacer(edits...).Replace(first), Steps: steps})
}

var changes = map[string]struct {
	edits []string
	steps []form.Step
	want  record // the fields that change; nil for one that goes
}{
	"a new field":     {[]string{"\tName string", "\tName string\n\tRate float64"}, []form.Step{form.Add("File", "Rate", 0.5)}, record{"Rate": 0.5}},
	"a zero field":    {[]string{"\tName string", "\tName string\n\tHome Square"}, []form.Step{form.Add("File", "Home", nil)}, record{"Home": []int{0, 0}}},
	"a dropped field": {[]string{"\tName string\n", ""}, []form.Step{form.Drop("File", "Name")}, record{"Name": nil}},
	"a renamed field": {[]string{"Name string", "Title string"}, []form.Step{form.Rename("File", "Name", "Title")}, record{"Name": nil, "Title": "a"}},
	"a wider field":   {[]string{"Size int8", "Size int64"}, []form.Step{form.Retype("File", "Size")}, nil},
	"a converted field": {
		[]string{"Size int8", "Size float64"},
		[]form.Step{form.Convert("File", "Size", func(old *form.Record) any { return float64(form.Get[int](old, "Size")) / 2 })}, record{"Size": -1.5},
	},
	"a field on a square": {
		[]string{"\tHeight", "\tDepth int64\n\tHeight"},
		[]form.Step{form.AddFrom("Square", "Depth", func(old *form.Record) any {
			return form.Get[int](old, "Height") * form.Get[int](old.Within("File"), "Size")
		})},
		record{"Squares": [][]int{{0, -15, 5}, {1, -18, 6}}, "Named": record{"none": nil, "pond": []int{1, -27, 9}}},
	},
	"renumbered values": {
		[]string{"1 water", "1 sand\n\t2 pond"}, []form.Step{form.Renumber("Ground"), form.Rename("Ground", "water", "pond")},
		record{"Squares": [][]int{{0, 5}, {2, 6}}, "Named": record{"none": nil, "pond": []int{2, 9}}},
	},
	"a sense among the others": {
		[]string{"1 light", "1 smell\n\t2 light\n\t3 touch"},
		[]form.Step{form.Renumber("Sense"), form.Grow("File", "Levels", 200), form.Grow("File", "Scores", nil)},
		record{"Levels": []byte{7, 200, 8, 200}, "Scores": []int{-1, 0, 300, 0}},
	},
	"a sense at the end": {
		[]string{"1 light", "1 light\n\t2 touch"}, []form.Step{form.GrowAt("File", "Levels", "touch", 9), form.GrowAt("File", "Scores", "touch", -9)},
		record{"Levels": []byte{7, 8, 9}, "Scores": []int{-1, 300, -9}},
	},
	"a field that is no longer optional": {[]string{" optional", ""}, nil, record{"Note": ""}},
	"a value at the end":                 {[]string{"1 water", "1 water\n\t2 sand"}, nil, nil},
}

func TestUpgradesCarryEachKindOfChange(t *testing.T) {
	for name, c := range changes {
		chain, err := chainTo(c.edits, c.steps...)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		changed := sample()
		for key, value := range c.want {
			if changed[key] = value; value == nil {
				delete(changed, key)
			}
		}
		var upgraded msgpack.RawMessage
		var got, want any
		rest, err := chain.Decode(append(packedtest.Encode(t, sample()), 42), 1, "File", &upgraded)
		_, misfit := form.Check(upgraded, chain.Forms[1]["File"])
		err = errors.Join(err, misfit, msgpack.Unmarshal(upgraded, &got), msgpack.Unmarshal(packedtest.Encode(t, changed), &want))
		if err != nil || !reflect.DeepEqual(got, want) || !bytes.Equal(rest, []byte{42}) || chain.Since("File") != 2 {
			t.Errorf("%s gave %v, %v; want %v", name, got, err, want)
		}
	}
}

func TestEveryStepIsNeededAndNoOther(t *testing.T) {
	for name, c := range changes {
		for i := range c.steps {
			if _, err := chainTo(c.edits, append(c.steps[:i:i], c.steps[i+1:]...)...); err == nil || !strings.Contains(err.Error(), ": add ") {
				t.Errorf("%s without step %d gave %v", name, i, err)
			}
		}
		if _, err := chainTo(nil, c.steps...); err == nil && name != "a wider field" && name != "a converted field" && c.steps != nil {
			t.Errorf("%s: its steps were accepted for no change", name)
		}
	}
	if _, err := chainTo(changes["a new field"].edits, form.Add("File", "Rate", "high")); err == nil {
		t.Error("a value of the wrong type was accepted")
	}
}

func TestFieldsAreTracedThroughVersions(t *testing.T) {
	second := strings.Replace(first, "Name string", "Name string\n\tRate float64", 1)
	third := strings.NewReplacer("Name string", "Title string", "Rate", "Speed").Replace(second)
	chain, err := form.NewChain([]string{"File"}, form.Version{Text: first},
		form.Version{Text: second, Steps: []form.Step{form.Add("File", "Rate", 0.5)}},
		form.Version{Text: third, Steps: []form.Step{form.Rename("File", "Name", "Title"), form.Rename("File", "Rate", "Speed")}},
		form.Version{Text: third})
	if err != nil {
		t.Fatal(err)
	}
	var got record
	if _, err := chain.Decode(packedtest.Encode(t, sample()), 1, "File", &got); err != nil || got["Speed"] != 0.5 || got["Title"] != "a" {
		t.Errorf("got %v, %v", got, err)
	}
	if !chain.Had(1, "File", "Title") || chain.Had(1, "File", "Speed") || !chain.Had(2, "File", "Speed") || chain.Since("File") != 3 {
		t.Error("a field's age is wrong")
	}
}

func TestAFileMustFitItsOwnVersion(t *testing.T) {
	chain, _ := chainTo(nil)
	lacking := sample()
	delete(lacking, "Size")
	files := []record{lacking}
	for key, value := range (record{"Extra": 1, "Size": 200, "Name": nil, "Levels": []byte{1}, "Scores": []int{1, 2, 3}, "Squares": [][]int{{0}}}) {
		files = append(files, sample())
		files[len(files)-1][key] = value
	}
	for _, file := range files {
		if _, err := chain.Decode(packedtest.Encode(t, file), 1, "File", new(any)); err == nil {
			t.Errorf("%v was accepted", file)
		}
	}
}

func TestWhateverIsAcceptedFitsTheNextForm(t *testing.T) {
	tree := packedtest.Parse(t, sample())
	for name, c := range changes {
		chain, _ := chainTo(c.edits, c.steps...)
		rapid.Check(t, func(t *rapid.T) {
			var upgraded msgpack.RawMessage
			if _, err := chain.Decode(tree.Edited(rapid.SliceOfN(rapid.Byte(), 8, 16).Draw(t, "edits")), 1, "File", &upgraded); err == nil {
				if _, err := form.Check(upgraded, chain.Forms[1]["File"]); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
		})
	}
}
