package saves

import (
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/internal/textfile"
	"savannah/population"
)

const scheduleKey = "schedule"

// periodKeys are the keys of one period of a schedule. Its heading is under "".
type periodKeys map[string]textfile.Entry

// readSchedule makes periods of their keys, given those of a complete file. Settings.Validate checks their values.
func readSchedule(periods []periodKeys, settings map[string]textfile.Entry) (schedule []population.Period, err error) {
	known := maps.Clone(settings)
	for key, kind := range map[string]unstable.Kind{"": unstable.Table, "from-day": unstable.Integer, "to-day": unstable.Integer} {
		known[key] = textfile.Entry{Kind: kind}
	}
	for _, keys := range periods {
		var p population.Period
		for _, key := range inOrder(keys) {
			if err := readPeriodKey(&p, key, keys[key], known); err != nil {
				return nil, fmt.Errorf("line %d: %w", keys[key].Line, err)
			}
		}
		schedule = append(schedule, p)
	}
	return schedule, nil
}

func readPeriodKey(p *population.Period, key string, e textfile.Entry, known map[string]textfile.Entry) error {
	if err := checkKey(e, key, known); err != nil || e.Kind == unstable.Table {
		return err
	}
	// The decoder has already refused any number that is not TOML's.
	whole, _ := strconv.ParseInt(e.Text, 0, 32)
	value := float64(whole)
	if e.Kind == unstable.Float {
		value, _ = strconv.ParseFloat(strings.NewReplacer("_", "", "+nan", "nan", "-nan", "nan").Replace(e.Text), 64)
	}
	switch {
	case key == "from-day":
		p.FromDay = int(whole)
	case key == "to-day" && whole == 0:
		return errors.New("to-day cannot be 0, as days count from 1; leave it out for no end")
	case key == "to-day":
		p.ToDay = int(whole)
	default:
		p.Changes = append(p.Changes, population.SettingChange{Key: key, Value: value})
		return population.CheckChangeable(key)
	}
	return nil
}

// lineOf is where a fault lies in a schedule.
func lineOf(fault *population.PeriodError, periods []periodKeys) int {
	if e, found := periods[fault.Period][fault.Key]; found {
		return e.Line
	}
	return periods[fault.Period][""].Line
}

const sampleSchedule = `
# Changes for some of a run's days. Give as many periods as you need.
# [[schedule]]
# from-day = 30
# to-day = 60
# resources.water = 0.3
`

func appendSchedule(text []byte, schedule []population.Period) []byte {
	if len(schedule) == 0 {
		return append(text, sampleSchedule...)
	}
	for _, p := range schedule {
		text = fmt.Appendf(text, "\n[[%s]]\nfrom-day = %d\n", scheduleKey, p.FromDay)
		if p.ToDay != 0 {
			text = fmt.Appendf(text, "to-day = %d\n", p.ToDay)
		}
		for _, c := range p.Changes {
			text = fmt.Appendf(text, "%s = %s\n", c.Key, strconv.FormatFloat(c.Value, 'f', -1, 64))
		}
	}
	return text
}
