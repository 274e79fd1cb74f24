package world

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNamedWorlds(t *testing.T) {
	outcomes := map[[8]Life]bool{}
	for _, name := range Names() {
		var lives [8]Life
		for seed := range lives {
			lives[seed] = must(Live(must(Named(strings.ToUpper(name))), uint64(seed), forager{}))
			cause := lives[seed].Cause
			expect(t, name != "garden" || cause <= ByDirt && cause != ByInjury || cause == ByVomiting, "a safe garden", cause)
		}
		outcomes[lives] = true
	}
	expect(t, len(outcomes) == len(Names()), "each world differs")
	_, err := Named("moon")
	expect(t, err != nil && strings.Contains(err.Error(), "garden"), "the choices are listed", err)
	_, err = Live(Standard().Shared(5), 1, forager{})
	expect(t, err != nil, "a lone life is alone")
}

// eachNumber visits the numeric settings with their keys in a settings file.
func eachNumber(v reflect.Value, prefix string, visit func(key string, field reflect.Value)) {
	for i := range v.NumField() {
		switch key, field := prefix+v.Type().Field(i).Tag.Get("toml"), v.Field(i); {
		case field.Kind() == reflect.Struct:
			eachNumber(field, key+".", visit)
		case field.CanInt() || field.CanFloat():
			visit(key, field)
		}
	}
}

func setNumber(field reflect.Value, x float64) {
	field.Set(reflect.ValueOf(x).Convert(field.Type()))
}

func TestEveryNumberHasLimits(t *testing.T) {
	var s Settings
	eachNumber(reflect.ValueOf(&s).Elem(), "", func(key string, field reflect.Value) {
		for _, bad := range []float64{-1, 1e9, math.NaN()} {
			if s = Standard(); field.CanInt() && math.IsNaN(bad) {
				continue
			}
			setNumber(field, bad)
			problem, found := errors.AsType[*SettingError](s.Validate())
			expect(t, found && problem.Key == key && strings.HasPrefix(problem.Error(), key), "an error that names the key", key, bad)
		}
	})
}

func TestSettingsAtTheirLimitsRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Standard()
		s.Valley.Enabled = rapid.Bool().Draw(t, "valley")
		eachNumber(reflect.ValueOf(&s).Elem(), "", func(key string, field reflect.Value) {
			usual := s
			setNumber(field, -1)
			limits, _ := errors.AsType[*SettingError](s.Validate())
			s = usual
			if pick := rapid.IntRange(0, 2).Draw(t, key); pick > 0 && key != "size" && key != "population" {
				setNumber(field, [...]float64{limits.Low, limits.High}[pick-1])
			}
		})
		s.Size, s.Population = rapid.IntRange(MinSize, 30).Draw(t, "size"), rapid.IntRange(0, 8).Draw(t, "population")
		w := colony(s, 1, forager{})
		for range 150 {
			w.Step()
		}
		if _, err := Restore(w.State(), w.Mind); err != nil {
			t.Fatal(err)
		}
	})
}

func TestSharedMapsScale(t *testing.T) {
	small, large := must(New(Standard().Shared(100), 1)), must(New(Standard().Shared(1600), 1))
	for _, terrain := range []Terrain{WaterSource, FruitTree, DenSite} {
		near(t, terrain.String()+" for 16 times the creatures", float64(large.count(terrain))/float64(small.count(terrain)), 16, 6)
	}
	expect(t, small.animalCounts[PassingMate] == 0, "no passing mates")
}
