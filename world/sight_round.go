package world

import (
	"math/bits"

	"savannah/world/internal/fixed"
	"savannah/world/internal/rng"
	"savannah/world/internal/space"
)

// allRound is the thesis's vision, of every square within some reach and with
// errors, worked out for one grid.
type allRound struct {
	*sight
	lines  []sightline          // nearest first
	acuity [ActionCount][]Fixed // distance times action, for the lines that an action can see along
}

// nearness is that of a square by the moves to it, whatever the eyes.
var nearness = [MaxSight]uint8{Adjacent, TwoOff, ThreeOff, 64, 51}

func newAllRound(s *sight, g *grid, reach int) *allRound {
	count := (2*reach+1)*(2*reach+1) - 1
	v := &allRound{sight: s, lines: make([]sightline, 0, count)}
	for moves := 1; moves <= reach; moves++ {
		for p := range space.Ring(Point{}, moves) {
			line := sightline{
				target: g.Offset(p), direction: space.Bearing(p.X, p.Y), moves: uint8(moves),
				nearness: nearness[moves-1], halves: uint8(2 * (moves - 1)), band: uint8((moves*SightReach - 1) / reach),
			}
			for i := range int(line.halves) {
				// The line crosses each ring between two squares, or twice in one.
				along := func(x int) int { return fixed.Sign(x) * ((fixed.Abs(x)*(i/2+1) + i%2*(moves-1)) / moves) }
				line.between[i] = int16(g.Offset(Point{X: along(p.X), Y: along(p.Y)}))
			}
			v.lines = append(v.lines, line)
		}
	}
	for a := range v.acuity {
		if kind, d, _ := Action(a).Split(); kind != Look && d > 0 {
			v.acuity[a] = v.acuity[kind] // only a look depends on its direction
			continue
		}
		row := make([]Fixed, count)
		for i := range v.lines {
			line := &v.lines[i]
			if row[i] = s.attention(Action(a), line, reach).Times(s.distance[line.band]); row[i] > 0 {
				v.acuity[a] = row[:i+1]
			}
		}
	}
	return v
}

// hidden is how much the vegetation before a square hides it.
func (v *allRound) hidden(g *grid, from space.Cell, line *sightline) Fixed {
	halves := uint32(0)
	for _, between := range line.between[:line.halves] {
		halves += uint32(g.squares[from+space.Cell(between)].Vegetation)
	}
	return Fixed((2*uint32(g.squares[from].Vegetation)*uint32(v.own) + halves*uint32(v.between)) / (2 * 255))
}

func (v *allRound) look(w *World, b *body) {
	acuity := v.acuity[b.Action]
	if w.sky.light == 0 || len(acuity) == 0 {
		return
	}
	for first := 0; first < len(acuity); first += 64 {
		end := min(first+64, len(acuity))
		v.lookAlong(w, b, v.lines[first:end], acuity[first:end])
	}
	v.imagine(w, b, acuity)
}

// lookAlong fills the fields with the squares at the ends of up to 64 lines.
func (v *allRound) lookAlong(w *World, b *body, lines []sightline, acuity []Fixed) {
	from, view := w.grid.Cell(b.At), &b.view
	marks, filled := w.grid.Marks, uint64(0)
	for i := len(lines) - 1; i >= 0; i-- {
		filled += filled + -uint64(marks[from+lines[i].target])>>63 // 1 if marked, without a branch
	}
	for ; filled != 0; filled &= filled - 1 {
		i := bits.TrailingZeros64(filled)
		if acuity[i] == 0 {
			continue
		}
		line := &lines[i]
		at, hidden, luck := from+line.target, v.hidden(&w.grid, from, line), rng.Dice(b.Random.Bits())
		roll, dropped := Fixed(luck.Below(One)), luck.Chance(v.dropped[line.band])
		square, present := &w.grid.squares[at], w.grid.Marks[at]
		if present&markTerrain != 0 {
			chance, value := clarity(hidden, acuity[i], w.sky.light), int(w.value(square))
			// A value seen wrongly is out in proportion to the chance of that.
			blur := value * int(int8(luck)) * int(One-chance) / (128 * One)
			wrong := fixed.Pick(terrains[square.Terrain].reading.fixed != 0, value, min(255, value+blur))
			noticed := fixed.Pick(roll < chance, 255, fixed.Pick(dropped, 0, 255))
			view.terrain(square, w.grid.colours[at], uint8(fixed.Pick(roll < chance, value, wrong)), uint8(noticed), line)
		}
		if present&^markTerrain != 0 {
			hidden += Fixed(square.Vegetation) * v.target / 255
			if !dropped || roll < clarity(hidden, acuity[i], w.sky.light) {
				view.things(w, at, present, line)
			}
		}
	}
}

// imagine invents a feature in a square seen wrongly. It is rare, so one square
// picked at random stands for them all.
func (v *allRound) imagine(w *World, b *body, acuities []Fixed) {
	lines := v.lines[:len(acuities)]
	if !b.Random.Chance(v.phantom * Fixed(len(lines))) {
		return
	}
	i := b.Random.Below(len(lines))
	acuity := acuities[i]
	if acuity == 0 || b.Random.Chance(clarity(v.hidden(&w.grid, w.grid.Cell(b.At), &lines[i]), acuity, w.sky.light)) {
		return
	}
	if f := Field(b.Random.Below(int(Partner) + 1)); w.imaginable&(1<<f) != 0 {
		b.view.showColoured(f, b.Random.Unit().Times(b.Random.Unit()).Level(), w.grid.colours[w.grid.Cell(b.At)+lines[i].target], &lines[i])
	}
}
