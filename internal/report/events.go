package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"savannah/internal/wording"
	"savannah/population"
	"savannah/saves/runs"
)

// Each function here gives the events of one kind, the weightiest first.

func endEvents(p *past) []event {
	plan, progress := p.run.Plan(), p.run.Run.Progress()
	founders := wording.Count(plan.Settings.Population*max(plan.Islands.Count, 1), "founder", "founders")
	all := []event{{Day: 1, Title: "The beginning", Text: founders + " hatched.", kind: beginning}}
	if plan.Empty {
		all[0].Text = "the world was made, with nobody in it."
	}
	if progress.Extinct && progress.Deaths.Total() > 0 && len(p.censuses) > 0 {
		text := "the last of them died out" + chiefly(population.RecentDeaths(p.censuses))
		all = append(all, event{Day: p.censuses[len(p.censuses)-1].Day, Title: "Extinction", Text: text, kind: extinction})
	}
	return all
}

func killEvents(p *past) ([]event, error) {
	victim := p.firstKilled
	if victim == nil {
		return nil, nil
	}
	killer, err := p.cards.card(victim.Killer, 0)
	text := fmt.Sprintf("one creature killed another for the first time: %s (no. %d) killed %s (no. %d).", killer.Name, killer.ID, victim.Name, victim.ID)
	return []event{{Day: population.DayOf(victim.Died - 1), Title: "The first kill", Text: text, kind: firstKill}}, err
}

func scheduleEvents(run *runs.Snapshot) (all []event) {
	if origin := run.Origin(); origin != nil && origin.Day > 0 {
		all = append(all, event{Day: origin.Day, Title: "Another course", Text: "this run parted from the one in " + origin.Dir + ".", kind: usersDoing})
	}
	for _, period := range run.Plan().Settings.Schedule {
		if period.FromDay > run.Run.Progress().Days+1 {
			continue
		}
		var changes []string
		for _, c := range period.Changes {
			changes = append(changes, changeInWords(c))
		}
		text := "the schedule set " + list(changes)
		if period.ToDay > 0 {
			text += " until day " + wording.Number(period.ToDay)
		}
		all = append(all, event{Day: period.FromDay, Title: "A change in the world", Text: text + ".", kind: usersDoing})
	}
	return all
}

func changeInWords(c population.SettingChange) string {
	if group, name, _ := strings.Cut(c.Key, "."); group == "resources" || group == "dangers" {
		return fmt.Sprintf("%s to %s of the standard", strings.ReplaceAll(name, "-", " "), wholePercent(c.Value))
	}
	return fmt.Sprintf("%s to %g", c.Key, c.Value)
}

func stockEvents(p *past) (all []event) {
	for i, s := range p.stocks.all {
		if s.genome == nil {
			text := s.Name + " was adopted."
			if s.count > 1 {
				text = fmt.Sprintf("%s and %s with the same looks were adopted.", s.Name, wording.Count(s.count-1, "other", "others"))
			}
			all = append(all, event{Day: population.DayOf(s.first.Born), Title: "An arrival", Text: text, kind: usersDoing})
		}
		if s.count > 0 && p.stocks.shareNow(i) == 0 {
			all = append(all, event{Day: population.DayOf(s.lastEnd - 1), Title: "A line ends", Text: "the line of " + s.Name + " died out.", kind: disappearance})
		}
	}
	return all
}

// speciesEvents leaves out the species that never had a tenth as many members as the largest.
func speciesEvents(p *past) (splits, gone []event) {
	rows := slices.Clone(p.species)
	slices.SortStableFunc(rows, func(a, b speciesRow) int { return cmp.Compare(b.creatureDays, a.creatureDays) })
	for _, s := range rows {
		if 10*s.Peak < rows[0].Peak || s.Peak < fewestMembers {
			continue
		}
		if s.Parent != "" {
			text := fmt.Sprintf("the %s split from the %s, and went on to number %s.", plural(s.Name), plural(s.Parent), wording.Number(s.Peak))
			splits = append(splits, event{Day: s.Day, Title: "A new species", Text: text, kind: split})
		}
		if s.Now == 0 && len(p.standings.Living) > 0 {
			text := fmt.Sprintf("the %s were last seen, after %s.", plural(s.Name), wording.Count(s.LastDay-s.Day+1, "day", "days"))
			gone = append(gone, event{Day: s.LastDay, Title: "A species is gone", Text: text, kind: disappearance})
		}
	}
	return splits, gone
}

func sweepEvents(rows []sweepRow) []event {
	at := slices.IndexFunc(rows, func(r sweepRow) bool {
		return r.First.Origin == population.Hatched && r.Advantage.Clear() && r.Advantage.Lead > 0
	})
	if at < 0 {
		return nil
	}
	text := fmt.Sprintf("%s hatched with a mutation whose carriers left clearly more offspring. Half of the living had it by day %s.", rows[at].First.Name, wording.Number(rows[at].Half))
	return []event{{Day: rows[at].Arose, Title: "A mutation spreads", Text: text, kind: sweep}}
}
