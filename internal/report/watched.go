package report

import (
	"context"
	"fmt"
	"slices"

	"savannah/genome"
	"savannah/population"
	"savannah/population/watch"
	"savannah/world"
)

const (
	// With more shares than this each is of fewer lives, so that the page's cost is bounded.
	sharesAtFullEffort    = 8
	mostHabits, mostFates = 6, 3
)

// watched is what was seen of a group that was raised beside another. It has no Lives if it never was.
type watched struct {
	Lives                   int
	Findings                []finding // habits, and then fates
	Days                    [2]chart
	Eggs, OtherEggs, Margin float64
	diet                    diet
}

// finding is a difference with its figures written out.
type finding struct {
	watch.Difference
	Figures string
}

// watchList gathers the pairs that the sections want raised, so that all share the workers.
type watchList struct {
	pairs []watch.Pair
	into  []*watched
}

// add gives a pair so many shares of the lives that are watched.
func (l *watchList) add(groups [2][]*genome.Genome, shares int) *watched {
	l.pairs, l.into = append(l.pairs, watch.Pair{Groups: groups, Lives: shares}), append(l.into, &watched{})
	return l.into[len(l.into)-1]
}

func (l *watchList) carryOut(ctx context.Context, plan population.Plan, o Options) error {
	shares := 0
	for _, p := range l.pairs {
		shares += p.Lives
	}
	lives := o.Watched * sharesAtFullEffort / max(shares, sharesAtFullEffort)
	for i := range l.pairs {
		l.pairs[i].Lives *= lives
	}
	results, err := watch.Raise(ctx, l.pairs, plan, o.Workers)
	if err != nil || lives == 0 {
		return err
	}
	for i := range results {
		r, w := &results[i], l.into[i]
		w.Lives, w.diet = r[0].Lives(), dietOf(r[0].Meals, plan)
		w.Eggs, w.OtherEggs, w.Margin = r.Eggs()
		w.Days = [2]chart{dayChart(&r[0], plan), dayChart(&r[1], plan)}
		room := map[bool]int{false: mostHabits, true: mostFates}
		for _, d := range r.Differences() {
			if room[d.Fate]--; room[d.Fate] >= 0 {
				write := map[watch.Unit]func(float64) string{watch.Share: wholePercent, watch.Number: figure}[d.Unit]
				d.Claim = localWords(plan, d.Claim)
				w.Findings = append(w.Findings, finding{d, fmt.Sprintf("%s %s, against %s", write(d.Theirs), d.What, write(d.Other))})
			}
		}
	}
	return nil
}

// Summary follows "they". It has the three most telling habits and a fate, and is "" if nothing differed.
func (w *watched) Summary() string {
	var claims []string
	for i, f := range w.Findings {
		if len(claims) < 3 || f.Fate && !w.Findings[i-1].Fate {
			claims = append(claims, f.Claim)
		}
	}
	return list(claims)
}

var activityColours = [watch.Activities]string{
	watch.Sleeping: "#5b5385", watch.Resting: "#b5aa9a", watch.Watching: "#63b5c4", watch.Walking: "#e5c56a", watch.Running: "#e0a030",
	watch.Eating: "#8aa845", watch.Hunting: "#cf5f3b", watch.Drinking: "#4c7fb8", watch.Grooming: "#8c6443", watch.Playing: "#3f8f8a", watch.Courting: "#c9708f",
}

// dayChart stacks what a group does at each time of day.
func dayChart(s *watch.Side, plan population.Plan) chart {
	c, xs := chart{Stacked: true, top: 1}, make([]float64, watch.Hours)
	steps := make([]float64, watch.Hours)
	for hour := range s.Day {
		xs[hour] = side * float64(hour) / (watch.Hours - 1)
		for _, count := range s.Day[hour] {
			steps[hour] += float64(count)
		}
	}
	for a := range watch.Activity(watch.Activities) {
		layer, mean := series{Name: a.String(), Colour: activityColours[a], values: slices.Clone(steps)}, 0.0
		for hour := range s.Day {
			layer.values[hour] = float64(s.Day[hour][a]) / max(steps[hour], 1)
			mean += layer.values[hour] / watch.Hours
		}
		if c.Series = append(c.Series, layer); mean >= 0.005 {
			layer.Name += " " + wholePercent(mean)
			c.Legend = append(c.Legend, layer)
		}
	}
	c.shape(xs)
	if !plan.Settings.World.Valley.Enabled { // which has no night
		c.X = []tick{{6, "dawn"}, {dayShare(world.Midday) + 7, "midday"}, {(dayShare(world.Night) + 100) / 2, "night"}}
	}
	return c
}

// dayShare is the percentage of a day that has passed when one of its parts begins.
func dayShare(part world.DayPart) float64 {
	step := world.Time(0)
	for step.Part() != part {
		step++
	}
	return 100 * float64(step) / world.DaySteps
}
