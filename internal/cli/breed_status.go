package cli

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"savannah/internal/wording"
	"savannah/population"
)

// How often a run's progress is shown on a terminal, and written to a log.
const (
	terminalRefresh = 250 * time.Millisecond
	logRefresh      = 10 * time.Second
)

// status shows how a run is going: two lines that change in place on a
// terminal, and otherwise one more line now and then.
type status struct {
	cmd     *cobra.Command
	display *mpb.Progress // nil without a terminal
	rows    []*mpb.Bar
	lines   atomic.Pointer[[2]string]
	refresh time.Duration

	shownAt time.Time
	steps   int64 // creature-steps by then
}

func startStatus(cmd *cobra.Command, p population.Progress) *status {
	s := &status{cmd: cmd, refresh: logRefresh, shownAt: time.Now(), steps: p.CreatureSteps}
	if !onTerminal(cmd) {
		return s
	}
	note(cmd, "Breeding. Ctrl-C saves and stops.")
	s.display, s.refresh = mpb.New(mpb.WithOutput(cmd.ErrOrStderr())), terminalRefresh
	s.lines.Store(new([2]string))
	for i := range s.lines.Load() {
		line := decor.Any(func(decor.Statistics) string { return s.lines.Load()[i] })
		s.rows = append(s.rows, s.display.New(0, mpb.NopStyle(), mpb.PrependDecorators(line)))
	}
	return s
}

func (s *status) update(p population.Progress, now time.Time) {
	elapsed := now.Sub(s.shownAt)
	if elapsed < s.refresh {
		return
	}
	lines := statusLines(p, rate(p.CreatureSteps-s.steps, elapsed))
	s.shownAt, s.steps = now, p.CreatureSteps
	if s.display == nil {
		note(s.cmd, "%s; %s", lines[0], lines[1])
	}
	s.lines.Store(&lines)
}

func statusLines(p population.Progress, rate string) [2]string {
	generation := wording.Number(p.Generations)
	if p.TrialScores != nil {
		return [2]string{
			fmt.Sprintf("generation %s: the brood scores %.1f, %s lives, %s creature-steps/s", generation, p.TrialScores.Brood, wording.Number(p.TrialScores.Lives), rate),
			trialScoresInWords(p.TrialScores),
		}
	}
	return [2]string{
		fmt.Sprintf("day %s, generation %s: %s alive, %s births, %s creature-steps/s", wording.Number(p.Days),
			generation, wording.Number(p.Population), wording.Number(p.Births), rate),
		deathsInWords(p.Deaths),
	}
}

func trialScoresInWords(f *population.TrialScores) string {
	if f.Lives == 0 {
		return "there is no champion yet"
	}
	return fmt.Sprintf("the champion scores %.1f %s (founder %.1f, %s %.1f)", f.Champion, f.Unit, f.Founder, f.BaselineName, f.Baseline)
}

func (s *status) finish() {
	for _, row := range s.rows {
		row.Abort(true)
	}
	if s.display != nil {
		s.display.Wait()
	}
}

func rate(creatureSteps int64, elapsed time.Duration) string {
	return wording.Number(int64(float64(creatureSteps)/elapsed.Seconds()/100) * 100)
}

func deathsInWords(deaths population.DeathCounts) string {
	if len(deaths) == 0 {
		return "no deaths"
	}
	return fmt.Sprintf("%s died: %s", wording.Number(deaths.Total()), deaths.Leading(3))
}
