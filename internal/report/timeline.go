package report

import (
	"cmp"
	"slices"
)

// mostEvents keeps the timeline to one screen.
const mostEvents = 12

// eventKind orders the events of one day.
type eventKind int

const (
	beginning eventKind = iota
	usersDoing
	firstKill
	crash
	split
	disappearance
	sweep
	extinction
)

// event is something that happened on a day. Its Text follows "On day 3,".
type event struct {
	Day         int
	Title, Text string
	At          float64 // percentage of the way along the timeline's chart
	Row         int     // of its pin, which is lower where pins crowd
	kind        eventKind
}

// mostOfAKind leaves room for each kind of event.
const mostOfAKind = 3

// A pin takes about this percentage of a phone's chart.
const pinWidth, pinRows = 6, 6

type timeline struct {
	Events []event
	Chart  *chart // of the population
}

func newTimeline(p *past, sweeps []sweepRow) (t timeline, err error) {
	kill, err := killEvents(p)
	if err != nil {
		return t, err
	}
	splits, gone := speciesEvents(p)
	for _, events := range [][]event{ // those that most deserve a place first
		endEvents(p), kill, scheduleEvents(p.run), stockEvents(p), crashEvents(p.censuses), splits, gone, sweepEvents(sweeps),
	} {
		t.Events = append(t.Events, events[:min(len(events), mostOfAKind)]...)
	}
	t.Events = t.Events[:min(len(t.Events), mostEvents)]
	slices.SortStableFunc(t.Events, func(a, b event) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.kind, b.kind)) })
	if len(p.periods) < 2 {
		return t, nil
	}
	t.Chart = new(chart{Title: "Creatures alive", Series: []series{{Name: "alive", Colour: colour(0), values: p.periods.means(alive, one)}}}.draw(p.periods, figure))
	first, last := p.periods.span()
	for i, e := range t.Events {
		t.Events[i].At = 100 * min(max(float64(e.Day)-first, 0)/(last-first), 1)
		if i > 0 && t.Events[i].At-t.Events[i-1].At < pinWidth {
			t.Events[i].Row = (t.Events[i-1].Row + 1) % pinRows
		}
	}
	return t, nil
}
