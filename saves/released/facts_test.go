package released_test

import (
	"crypto/sha256"
	"encoding"
	"fmt"
	"reflect"
	"strings"

	"savannah/brain"
	"savannah/genome"
	"savannah/population/wild"
	"savannah/world"
)

// facts are values by name, such as "creature 7.body.Health". The names that a
// release recorded are frozen, so when the engine's layout changes, it is these
// functions that change to find the same facts in their new places.
type facts map[string]string

// formerKeys gives the recorded name of each field that has been renamed since.
var formerKeys = map[string]string{"Profile": "Specimen", "Standings": "Outlook", "TrialScores": "Form", "LeastFelt": "Nudge", "Attended": "It"}

// set records a value, or a hash of a long one.
func (f facts) set(name string, value any) {
	text := fmt.Sprintf("%q", fmt.Sprint(value))
	if len(text) > 80 {
		text = fmt.Sprintf("sha256:%.12x", sha256.Sum256([]byte(text)))
	}
	f[name] = text
}

// add records all that is within a value, with enumerations by name.
func (f facts) add(name string, value any) {
	switch v := value.(type) {
	case *genome.Genome:
		if f.set(name+".present", v != nil); v != nil {
			f.set(name, v.Bytes())
		}
	case brain.State:
		f.addBrain(name, v)
	case []world.Square:
		f.addTerrain(name, v)
	case world.Senses:
		f.add(name+".Heard", v.Heard)
		for sense, level := range v.Levels {
			f.set(name+"."+world.Sense(sense).String(), level)
		}
	case wild.Migrant:
		f.set(fmt.Sprint("at sea ", v.Profile.ID), true)
		f.addFields(name, reflect.ValueOf(v))
	case encoding.BinaryMarshaler:
		data, _ := v.MarshalBinary() // a random stream never fails
		f.set(name, data)
	default:
		f.addByKind(name, reflect.ValueOf(value))
	}
}

func (f facts) addByKind(name string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if f.set(name+".present", !v.IsNil()); !v.IsNil() {
			f.add(name, v.Elem().Interface())
		}
	case reflect.Struct:
		f.addFields(name, v)
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice { // an array may grow
			f.set(name+".count", v.Len())
		}
		for i := range v.Len() {
			f.add(name+"."+placeName(name, i), v.Index(i).Interface())
		}
	default:
		f.set(name, v.Interface())
	}
}

func placeName(array string, i int) string {
	switch array[strings.LastIndex(array, ".")+1:] {
	case "Felt":
		return (world.SinceScan + world.Sense(i)).String()
	case "Scores", "Biases":
		return world.Action(i).String()
	}
	return fmt.Sprint(i)
}

// addFields names fields by their saved keys, where they have them.
func (f facts) addFields(name string, v reflect.Value) {
	for field, value := range v.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("msgpack"), ",")
		if key == "" {
			key = field.Name
		}
		if former, renamed := formerKeys[key]; renamed {
			key = former
		}
		if field.Anonymous {
			f.addFields(name, value)
		} else if field.IsExported() && field.Type.Name() != "RawMessage" {
			f.add(name+"."+key, value.Interface())
		}
	}
}

func (f facts) addBrain(name string, s brain.State) {
	f.set(name+".tick", s.Tick)
	f.set(name+".random", s.Random)
	f.set(name+".frozen", s.Frozen)
	for i, lobe := range s.Lobes {
		for part, values := range map[string]any{"state": lobe.State, "output": lobe.Output, "active": lobe.Active, "loci": lobe.Loci, "barred": lobe.Barred} {
			f.set(fmt.Sprintf("%s.lobe %d.%s", name, i, part), values)
		}
	}
	// Each list has one value for each dendrite, cell by cell.
	for i, class := range s.Classes {
		sources := make([]int, len(class.SourceLow))
		for d := range sources {
			sources[d] = int(class.SourceHigh[d])<<8 | int(class.SourceLow[d])
		}
		for part, values := range map[string]any{
			"rates": class.Rates, "next to migrate": class.LastRewired, "dendrites of each cell": class.Counts, "sources": sources,
			"short-term weights": class.STW, "long-term weights": class.LTW, "susceptibilities": class.Susceptibility, "strengths": class.Strength,
		} {
			f.set(fmt.Sprintf("%s.class %d.%s", name, i, part), values)
		}
	}
}

// addTerrain records each property of the squares, row by row.
func (f facts) addTerrain(name string, squares []world.Square) {
	properties := map[string][]any{}
	for _, s := range squares {
		for property, value := range map[string]any{
			"terrain": s.Terrain.String(), "vegetation": s.Vegetation, "toxin": s.Toxin, "look": s.Look, "worth": int64(s.Worth), "regrown": int64(s.Regrown),
		} {
			properties[property] = append(properties[property], value)
		}
	}
	for property, values := range properties {
		f.set(name+"."+property, values)
	}
}
