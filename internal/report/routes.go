package report

import (
	"fmt"
	"slices"

	"savannah/internal/wording"
	"savannah/population"
)

// As much of the migrations as can be told apart in one picture.
const (
	mostLanes  = 12
	mostRoutes = 16
)

// drawRoutes gives each island a lane, and each party of migrants a curve from one to another.
func (s *islandSection) drawRoutes(migrations []population.Migration) {
	if len(migrations) == 0 {
		return
	}
	lanes, gap := min(s.Count, mostLanes), float64(s.MigrateEvery)
	lastDay := float64(migrations[len(migrations)-1].Day)
	first, last := max(lastDay-mostRoutes*gap, 0)+gap/2, lastDay+gap/2
	x := func(day float64) float64 { return side * (day - first) / (last - first) }
	y := func(island int) float64 { return side * (float64(island) - 0.5) / float64(lanes) }
	s.Day = countTicks("day", first, last)
	for island := 1; island <= lanes; island++ {
		s.Lanes = append(s.Lanes, tick{100 - 100*y(island)/side, fmt.Sprintf("island %d", island)})
	}
	for len(migrations) > 0 {
		m := migrations[0]
		party := slices.IndexFunc(migrations, func(other population.Migration) bool { return other.Day != m.Day || other.From != m.From })
		if party < 0 {
			party = len(migrations)
		}
		migrations = migrations[party:]
		if day := float64(m.Day); day > first && max(m.From, m.To) <= lanes {
			s.Routes = append(s.Routes, branch{
				fmt.Sprintf("M%.1f,%.1[2]fC%.1[3]f,%.1[2]f %.1[3]f,%.1[4]f %.1[5]f,%.1[4]f", x(day-0.4*gap), y(m.From), x(day), y(m.To), x(day+0.4*gap)),
				colour(m.From - 1), fmt.Sprintf("Day %d: %s from island %d to island %d", m.Day, wording.Count(party, "migrant", "migrants"), m.From, m.To),
			})
		}
	}
}
