package runs

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"savannah/population"
	"savannah/population/wild"
	"savannah/saves/history"
	"savannah/saves/versions"
)

// ForkOptions say where a new run leaves an old one, and how it then differs.
type ForkOptions struct {
	Day int // the days that it shares with the old run, or LastSave
	// Settings, if given, take over from there. The population stays the old run's.
	Settings *population.Settings
	// LeaveAlone drops what users did to the old run after that day. Otherwise it is
	// done again: all of it, or under other settings only the arrivals of newcomers.
	LeaveAlone bool
	Workers    int
	Judge      population.Judge                     // for a run that selects by a program
	Progress   func(population.Progress, time.Time) // if set, is called as days are lived again
}

// LastSave is the Day of a fork that starts where the old run stands.
const LastSave = -1

// Origin is the run that another was forked from.
type Origin struct {
	Dir string `msgpack:"Dir"` // as an absolute path
	Day int    `msgpack:"Day"` // as in ForkOptions
}

// Origin is nil unless the run is a fork.
func (s *Snapshot) Origin() *Origin { return s.saved.Origin }

// Fork starts a run, in a folder that is new or empty, with this one's past up to
// some day. It changes nothing in this one's folder, and makes none if the context ends.
func (s *Snapshot) Fork(ctx context.Context, dir string, o ForkOptions) (*Folder, error) {
	plan, sameWorld, err := s.forkPlan(o.Settings)
	if err != nil {
		return nil, err
	}
	from, err := filepath.Abs(s.Dir)
	if err = errors.Join(err, checkVacant(dir)); err != nil {
		return nil, err
	}
	start := time.Now()
	c, later, err := s.relive(ctx, o)
	if err != nil {
		return nil, err
	}
	defer c.run.Close()
	records := c.run.TakeRecords()
	records.Replays = slices.DeleteFunc(later, func(in population.Input) bool {
		return o.LeaveAlone || !sameWorld && in.Adoption == nil && in.Visitor == ""
	})
	c.label = label{
		Identity: rand.Text(), Plan: plan, History: c.History, Seconds: c.Seconds + time.Since(start).Seconds(),
		FirstVersion: s.saved.FirstVersion, KeptSince: s.saved.KeptSince, Origin: &Origin{from, o.Day},
	}
	if !sameWorld {
		c.FirstVersion = versions.Present // every setting has now been asked for
	}
	f, err := inNewFolder(dir, func(f *Folder) error { return s.beginFork(f, dir, c, records) })
	if err != nil {
		return nil, err
	}
	if err := f.Close(); err != nil {
		return nil, err
	}
	return Open(dir, o.Workers) // which resumes it under its own plan
}

func (s *Snapshot) forkPlan(asked *population.Settings) (plan population.Plan, sameWorld bool, err error) {
	plan = s.Plan()
	if plan.By != population.ByNature {
		return plan, false, fmt.Errorf("the run in %s is by %s, which has no days to go back to; give its best/1.gen to a new 'savannah breed'", s.Dir, plan.By)
	}
	if asked == nil {
		return plan, true, nil
	}
	to := *asked
	if to.Population != plan.Settings.Population && to.Population != population.SettingsFor(to.World).Population {
		return plan, false, fmt.Errorf("%w; the run has %d", population.CheckChangeable("population"), plan.Settings.Population)
	}
	to.Population, to.World.Name = plan.Settings.Population, plan.Settings.World.Name
	if sameWorld = s.Agrees(to); !sameWorld {
		err = plan.Resettle(to)
	}
	plan.Settings.World.Name = asked.World.Name
	return plan, sameWorld, err
}

// beginFork fills a new folder with the history up to a checkpoint, the records since, and a first save.
func (s *Snapshot) beginFork(f *Folder, dir string, c *checkpoint, records population.Records) (err error) {
	f.Snapshot = &Snapshot{Dir: dir, Run: c.run, saved: c}
	if _, err := os.Lstat(f.historyPath()); err == nil {
		return fmt.Errorf("%s already holds a run's history; choose another folder", dir)
	}
	defer func() {
		if err != nil { // leave nothing that would bar another try
			err, f.Snapshot = errors.Join(err, f.Snapshot.Close(), history.Remove(f.historyPath())), nil
		}
	}()
	if f.History, err = s.History.Branch(f.historyPath(), c.Identity, c.History); err != nil {
		return err
	}
	if err := f.History.Add(&records); err != nil {
		return err
	}
	if agrees, err := s.History.Contains(f.History); !agrees {
		return errors.Join(err, fmt.Errorf("the days up to %s did not go as %s records them, as when another release of Savannah lived them; "+
			"use that release, or leave out the day to start from the last save", moment(c.run), s.Dir))
	}
	return f.Save()
}

// resumeReplays hands a fork what it has yet to do again.
func (s *Snapshot) resumeReplays() error {
	run, ok := s.Run.(*wild.Run)
	if !ok {
		return nil
	}
	inputs, err := s.History.Replays()
	run.Replay(inputs)
	return err
}
