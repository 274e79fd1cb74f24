package saves_test

import (
	"reflect"
	"strings"
	"testing"

	"savannah/saves"
	"savannah/saves/internal/savestest"
)

const drought = "[[schedule]]\nfrom-day = 30\nto-day = 60\nresources.water = 0.3\n"

func TestASchedulesSpellingsAgree(t *testing.T) {
	want, err := saves.UnmarshalSettings([]byte(drought))
	savestest.NoError(t, err)
	for day, water := range map[int]float64{29: 1, 30: 0.3, 60: 0.3, 61: 1} {
		if got := want.On(day).World.Resources.Water; got != water {
			t.Errorf("on day %d the water is %v", day, got)
		}
	}
	for _, text := range []string{
		string(saves.MarshalSettings(want)),
		"\ufeff" + strings.ToUpper(strings.ReplaceAll(drought, "\n", "\r\n\r\n")),
		"[[schedule]]\nfrom-day = 30\nto-day = 60\n[schedule.resources]\nwater = 0.3",
		"schedule = [{from-day = 30, to-day = 60, resources.water = 0.3}]",
	} {
		if got, err := saves.UnmarshalSettings([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", text, got.Schedule, err)
		}
	}
}

func TestAFaultInAScheduleHasItsLine(t *testing.T) {
	for more, want := range map[string]string{
		"resources.cover = 2":         "line 5: resources.cover cannot change",
		"resources.fruit = 2":         "line 5: period 1 of the schedule: resources.fruit cannot rise",
		"dangers.damage = 11":         "line 5: period 1 of the schedule: dangers.damage is 11",
		"resources.watr = 1":          "line 5: ",
		"[[schedule]]\nfrom-day = 3":  "line 5: period 2 of the schedule: it changes nothing",
		"[[schedule]]\nto-day = 3":    "line 5: period 2 of the schedule: it needs a from-day",
		"life.growth-steps = 1.5\n#.": "line 5: ",
	} {
		if _, err := saves.UnmarshalSettings([]byte(drought + more)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", more, err)
		}
	}
}
