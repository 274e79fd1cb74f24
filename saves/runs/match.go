package runs

import (
	"errors"
	"slices"

	"savannah/population"
	"savannah/saves"
	"savannah/saves/history"
)

// continues reports whether a history is the one that a checkpoint was saved with, or that and more.
func (c *checkpoint) continues(past *history.History) (bool, error) {
	owner, lengths := past.Owner().Identity, past.Lengths()
	switch {
	case owner != "" && c.Identity != "" && owner != c.Identity, !lengths.Covers(c.History):
		return false, nil
	case c.History.Empty(): // there is no content to go by
		return lengths.Empty() || owner != "" && owner == c.Identity, nil
	case c.HistorySeal == "":
		return c.sameContent(past)
	}
	seal, err := past.Seal(c.History)
	return seal == c.HistorySeal, err
}

// creaturesCompared is how many of the living sameContent looks up.
const creaturesCompared = 100

// sameContent tells the history of a run from 0.1.0 by what both know: who
// was born when and to whom, what the dead died of, and the last brood's score.
func (c *checkpoint) sameContent(past *history.History) (bool, error) {
	standings, progress := c.run.Standings(), c.run.Progress()
	for _, one := range slices.Concat(standings.Champions, population.Sample(standings.Living, creaturesCompared)) {
		life, err := past.Life(one.ID)
		if errors.Is(err, history.ErrUnrecorded) {
			return false, nil
		}
		if c.History["namings"] < past.Lengths()["namings"] {
			life.Name = one.Name // it may have been renamed since
		}
		if err != nil || life.Pedigree != one.Pedigree {
			return false, err
		}
	}
	if progress.TrialScores != nil {
		scores, err := past.Fitness()
		return slices.ContainsFunc(scores, func(f population.Fitness) bool {
			return f.Generation == progress.Generations && f.Mind == population.BroodMind && f.Score.Mean == progress.TrialScores.Brood
		}), err
	}
	deaths, err := past.Deaths(c.History)
	return slices.Equal(deaths, progress.Deaths), err
}

// savedWith finds the recent checkpoint, earlier than this one, at whose save a history ends. It is nil if none.
func (c *checkpoint) savedWith(dir string, past *history.History, workers int) (*checkpoint, error) {
	serials, err := saves.CheckpointSerials(dir)
	if err != nil || past.Lengths().Covers(c.History) && past.Owner().Identity != c.Identity {
		return nil, err
	}
	passed := []int{c.serial}
	for _, serial := range serials {
		if serial >= c.serial || len(passed) == keptCheckpoints {
			continue
		}
		if earlier, err := readCheckpoint(dir, serial, workers); err == nil {
			agrees, err := earlier.continues(past)
			if agrees && earlier.History.Covers(past.Lengths()) {
				earlier.Identity = c.Identity
				earlier.Damaged, earlier.Superseded = slices.Concat(c.Damaged, passed), slices.Concat(c.Superseded, earlier.Superseded)
				return earlier, nil
			}
			if earlier.run.Close(); err != nil {
				return nil, err
			}
		}
		passed = append(passed, serial)
	}
	return nil, nil
}
