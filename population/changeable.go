package population

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// The settings that can change in mid-run: those that world.Adjust takes, and the rates of mutation.
var (
	changeable = []string{
		"resources.prey", "resources.regrowth",
		"dangers.ground-predators", "dangers.air-predators", "dangers.bystanders", "dangers.weather", "dangers.damage",
		"life.growth-steps", "life.gestation-steps", "life.incubation-steps", "life.growth-cost", "life.egg-cost", "life.repair-cost",
		"mutation.point", "mutation.weight", "mutation.slip", "mutation.trait",
	}
	// Sources can run dry and come back, but the map gains none.
	reducible = []string{"resources.water", "resources.fruit", "resources.cereal"}
)

// CheckChangeable says why a setting cannot change in mid-run, if it cannot.
func CheckChangeable(key string) error {
	cause := "it decides how the map is laid out at the start"
	switch group, _, _ := strings.Cut(key, "."); {
	case slices.Contains(changeable, key), slices.Contains(reducible, key):
		return nil
	case group == "altered":
		cause = "the living have bodies and maps made for it"
	case key == "resources.mates":
		cause = "no mates pass in a shared savannah"
	case group == "valley", key == "habitat", group == "life":
		cause = "it decides what kind of world this is"
	case key == "species-distance", key == "name", key == "version":
		cause = "it has one value for the whole of a run"
	}
	return fmt.Errorf("%s cannot change in mid-run, because %s", key, cause)
}

func (c SettingChange) check(laidOut Settings) error {
	if err := CheckChangeable(c.Key); err != nil {
		return err
	}
	switch f := laidOut.field(c.Key); {
	case f.value.CanInt() && c.Value != math.Trunc(c.Value):
		return fmt.Errorf("%s must be a whole number, such as 40", c.Key)
	case slices.Contains(reducible, c.Key) && c.Value > f.number():
		return fmt.Errorf("%s cannot rise above the %v that the map was laid out with; start with more, and schedule the lean days", c.Key, f.value)
	}
	return nil
}

// field is one setting, under its key in a settings file.
type field struct {
	key   string
	value reflect.Value
}

func (f field) number() float64 {
	switch {
	case f.value.CanInt():
		return float64(f.value.Int())
	case f.value.CanFloat():
		return f.value.Float()
	}
	return 0
}

func (s *Settings) fields() []field {
	return appendFields(appendFields(nil, "", reflect.ValueOf(&s.World).Elem()), "", reflect.ValueOf(&s.Heredity).Elem())
}

func appendFields(all []field, prefix string, record reflect.Value) []field {
	for i := range record.NumField() {
		name, _, _ := strings.Cut(record.Type().Field(i).Tag.Get("toml"), ",")
		if value := record.Field(i); value.Kind() == reflect.Struct {
			all = appendFields(all, prefix+name+".", value)
		} else {
			all = append(all, field{prefix + name, value})
		}
	}
	return all
}

// field needs a key that exists.
func (s *Settings) field(key string) field {
	all := s.fields()
	return all[slices.IndexFunc(all, func(f field) bool { return f.key == key })]
}

// with needs changes that have been checked.
func (s Settings) with(changes ...SettingChange) Settings {
	for _, c := range changes {
		if f := s.field(c.Key); f.value.CanInt() {
			f.value.SetInt(int64(min(max(c.Value, math.MinInt32), math.MaxInt32)))
		} else {
			f.value.SetFloat(c.Value)
		}
	}
	return s
}
