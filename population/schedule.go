package population

import (
	"errors"
	"fmt"
)

// Period is a stretch of days on which some settings have other values.
type Period struct {
	FromDay int             `msgpack:"FromDay"` // the first, counting from 1
	ToDay   int             `msgpack:"ToDay"`   // the last, or 0 for no end
	Changes []SettingChange `msgpack:"Changes"`
}

// SettingChange is a value for one of the settings that can change in mid-run.
type SettingChange struct {
	Key   string  `msgpack:"Key"` // as in a settings file, such as "resources.water"
	Value float64 `msgpack:"Value"`
}

// The limits of a schedule.
const (
	MaxPeriods = 100
	MaxDay     = 1_000_000_000
)

// PeriodError is a fault in one Period of a schedule.
type PeriodError struct {
	Period int    // from 0
	Key    string // "from-day", "to-day", a setting's, or "" for the whole
	Err    error
}

func (e *PeriodError) Error() string {
	return fmt.Sprintf("period %d of the schedule: %v", e.Period+1, e.Err)
}

func (e *PeriodError) Unwrap() error { return e.Err }

// On is the settings in force on a day, with no schedule. Where periods overlap, the later in the list wins.
func (s Settings) On(day int) Settings {
	schedule := s.Schedule
	s.Schedule = nil
	for _, p := range schedule {
		if day >= p.FromDay && (day <= p.ToDay || p.ToDay == 0) {
			s = s.with(p.Changes...)
		}
	}
	return s
}

// validateSchedule checks the periods of a run whose map was laid out by some settings.
func (s Settings) validateSchedule(laidOut Settings) error {
	schedule := s.Schedule
	s.Schedule = nil
	for i, p := range schedule {
		if key, err := p.fault(i, s, laidOut); err != nil {
			return &PeriodError{i, key, err}
		}
	}
	return nil
}

func (p Period) fault(index int, usual, laidOut Settings) (key string, err error) {
	switch {
	case index == MaxPeriods:
		return "", fmt.Errorf("a schedule has at most %d periods", MaxPeriods)
	case p.FromDay < 1 || p.FromDay > MaxDay:
		return "from-day", fmt.Errorf("it needs a from-day, from 1 to %d", MaxDay)
	case p.ToDay != 0 && (p.ToDay < p.FromDay || p.ToDay > MaxDay):
		return "to-day", fmt.Errorf("to-day must be from %d, its from-day, to %d; leave it out for no end", p.FromDay, MaxDay)
	case len(p.Changes) == 0:
		return "", errors.New("it changes nothing; add a line such as resources.water = 0.5")
	}
	for _, c := range p.Changes {
		if err := c.check(laidOut); err != nil {
			return c.Key, err
		}
		if err := usual.with(c).Validate(); err != nil {
			return c.Key, err
		}
	}
	return "", nil
}

// Scheduled reports whether a plan's settings may differ from those that its world began with.
func (p *Plan) Scheduled() bool { return len(p.Settings.Schedule) > 0 || p.StartSettings != nil }

// Resettle gives a run that is under way other settings, or says why it cannot have them.
func (p *Plan) Resettle(to Settings) error {
	first := p.laidOut()
	first.Schedule = nil
	if to.World.Habitat != first.World.Habitat || to.World.Valley.Enabled != first.World.Valley.Enabled {
		return fmt.Errorf("the run cannot move to another kind of world; start from the settings that it has (named %q)", p.Settings.World.Name)
	}
	for _, f := range to.fields() {
		old := first.field(f.key)
		if f.key != "name" && f.key != "species-distance" && !f.value.Equal(old.value) {
			if err := (SettingChange{f.key, f.number()}).check(first); err != nil {
				return fmt.Errorf("%w; the run has %v", err, old.value)
			}
		}
	}
	p.Settings, p.StartSettings = to, &first
	return p.Validate()
}
