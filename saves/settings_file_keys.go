package saves

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"savannah/internal/textfile"
	"savannah/population"
	"savannah/world"
)

// mostSettings is far beyond any real file, and keeps the work in step with its size.
const mostSettings = 1000

// fileKeys are the keys of a settings file, dotted.
type fileKeys struct {
	settings map[string]textfile.Entry
	periods  []periodKeys
	count    int
}

// keysOf finds every key of a TOML text.
func keysOf(text *textfile.TOML) (*fileKeys, error) {
	keys, prefix := &fileKeys{settings: map[string]textfile.Entry{}}, ""
	err := text.Walk(func(e textfile.Entry) error {
		if e.Heading() {
			prefix = e.Key + "."
			return keys.add(e.Key, e)
		}
		return keys.add(prefix+e.Key, e)
	})
	if fault, ok := errors.AsType[*textfile.SyntaxError](err); ok {
		err = fmt.Errorf("line %d: this is not TOML (%s); 'savannah settings' prints a file to start from", fault.Line, fault.Message)
	}
	return keys, err
}

func (k *fileKeys) add(key string, e textfile.Entry) error {
	if e.Kind == unstable.InlineTable {
		e.Kind = unstable.Table
	}
	into := k.settings
	switch inner, scheduled := strings.CutPrefix(key, scheduleKey+"."); {
	case key == scheduleKey && e.Kind == unstable.Array:
		return k.addPeriods(e.Items)
	case key == scheduleKey && (e.Kind == unstable.Table || e.Kind == unstable.ArrayTable):
		e.Kind, key, into = unstable.Table, "", periodKeys{}
		k.periods = append(k.periods, into)
	case key == scheduleKey, scheduled && len(k.periods) == 0:
		return fmt.Errorf("line %d: each period of a schedule begins with a line [[%s]]", e.Line, scheduleKey)
	case scheduled:
		key, into = inner, k.periods[len(k.periods)-1]
	}
	if earlier, twice := into[key]; twice {
		return fmt.Errorf("line %d: %s was already given on line %d; keep one", e.Line, key, earlier.Line)
	}
	if k.count++; k.count > mostSettings {
		return fmt.Errorf("line %d: more than %d keys; check that it is the file you meant", e.Line, mostSettings)
	}
	into[key] = e
	return nil
}

// addPeriods takes a schedule that is written as a list of tables in braces.
func (k *fileKeys) addPeriods(list []textfile.Entry) error {
	for _, period := range list {
		if err := k.add(scheduleKey, period); err != nil {
			return err
		}
		for _, e := range period.Items {
			if err := k.add(scheduleKey+"."+e.Key, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// locate gives the first fault in some settings its line.
func (k *fileKeys) locate(err error) error {
	if fault, ok := errors.AsType[*population.PeriodError](err); ok {
		return fmt.Errorf("line %d: %w", lineOf(fault, k.periods), fault)
	}
	fault, ok := errors.AsType[*world.SettingError](err)
	if !ok {
		return err
	}
	if at, found := k.settings[fault.Key]; found {
		return fmt.Errorf("line %d: %w", at.Line, fault)
	}
	return fault
}
