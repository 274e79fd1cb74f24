package world

import "math/bits"

// sight is a model of perception. Each figure is a factor of, or a deduction
// from, the chance of seeing a square as it is.
type sight struct {
	distance [SightReach]Fixed
	twilight Fixed
	// By the last action: looking that way, looking around, keeping still,
	// moving, and anything else. A sleeper sees nothing.
	toward, around, still, moving, busy Fixed
	// What full vegetation hides from the own square, on the way and at the target.
	own, between, target Fixed

	dropped [SightReach]Fixed // chance that a square seen wrongly seems empty
	phantom Fixed             // chance that it seems to hold something that it does not
}

const farSquares = (2*SightReach+1)*(2*SightReach+1) - 1

// sightline is the way to one of the squares in sight.
type sightline struct {
	target    cell
	between   [4]cell // each counts a half
	halves    uint8   // how many of between count
	direction Direction
	moves     uint8
	nearness  uint8
	place     uint8 // for a ray, the same whichever ray crosses the square
}

// optics is a sight worked out for one grid, nearest squares first.
type optics struct {
	lines  [farSquares]sightline
	acuity [ActionCount][farSquares]Fixed // distance times action
	reach  [ActionCount]int               // how many lines an action can see along
}

func (o *optics) focus(s *sight, g *grid) {
	n := 0
	for moves := 1; moves <= SightReach; moves++ {
		for p := range ring(Point{}, moves) {
			line := sightline{
				target: g.offset(p), direction: bearing(p.X, p.Y), moves: uint8(moves),
				nearness: [...]uint8{Adjacent, TwoOff, ThreeOff}[moves-1], halves: uint8(2 * (moves - 1)),
			}
			for i := range int(line.halves) {
				// The line crosses each ring between two squares, or twice in one.
				along := func(x int) int { return sign(x) * ((abs(x)*(i/2+1) + i%2*(moves-1)) / moves) }
				line.between[i] = g.offset(Point{along(p.X), along(p.Y)})
			}
			o.lines[n] = line
			for a := range o.acuity {
				if o.acuity[a][n] = s.attention(Action(a), &line).times(s.distance[moves-1]); o.acuity[a][n] > 0 {
					o.reach[a] = n + 1
				}
			}
			n++
		}
	}
}

// attention is the factor that an action gives one sightline.
func (s *sight) attention(a Action, line *sightline) Fixed {
	kind, d, _ := a.Split()
	switch {
	case kind == LookAround:
		return s.around
	case kind == Look && (line.direction == d || line.direction == d.Turn(1) || line.direction == d.Turn(-1)):
		return s.toward
	case kind == Sleep || line.moves == SightReach:
		return 0
	case kind == Look || kind == Rest || kind == Freeze:
		return s.still
	case kind == Move || kind == MoveFast:
		return s.moving
	}
	return s.busy
}

// clarity is the thesis's chance of seeing a square as it is.
func clarity(hidden, acuity, light Fixed) Fixed {
	return max(0, One-hidden).times(acuity).times(light)
}

// hidden is how much the vegetation before a square hides it.
func (w *World) hidden(from cell, line *sightline) Fixed {
	halves := Fixed(0)
	for _, between := range line.between[:line.halves] {
		halves += Fixed(w.grid.squares[from+between].Vegetation)
	}
	return (2*Fixed(w.grid.squares[from].Vegetation)*w.rules.sight.own + halves*w.rules.sight.between) / (2 * 255)
}

// glimpse is one look round by one body.
type glimpse struct {
	senses  *Senses
	partner marks
	shelter int // moves to the nearest seen
	crowd   int
}

// see fills the fields with the squares round a body.
func (w *World) see(b *body, view *glimpse) {
	from, reach, sight := w.grid.cell(b.At), w.optics.reach[b.Action], w.rules.sight
	if w.sky.light == 0 || reach == 0 {
		return
	}
	acuity, lines := &w.optics.acuity[b.Action], w.optics.lines[:reach]
	var filled uint64
	for i := range lines {
		filled |= -uint64(w.grid.marks[from+lines[i].target]) >> 63 << (i & 63) // 1 if marked, without a branch
	}
	for ; filled != 0; filled &= filled - 1 {
		i := bits.TrailingZeros64(filled)
		if acuity[i] == 0 {
			continue
		}
		line := &lines[i]
		at, hidden, luck := from+line.target, w.hidden(from, line), dice(b.Random.bits())
		roll, dropped := Fixed(luck.below(One)), luck.chance(sight.dropped[line.moves-1])
		square, present := &w.grid.squares[at], w.grid.marks[at]
		if present&markTerrain != 0 {
			chance, value := clarity(hidden, acuity[i], w.sky.light), int(w.value(square))
			// A value seen wrongly is out in proportion to the chance of that.
			blur := value * int(int8(luck)) * int(One-chance) / (128 * One)
			wrong := pick(terrains[square.Terrain].reading.fixed != 0, value, min(255, value+blur))
			noticed := pick(roll < chance, 255, pick(dropped, 0, 255))
			view.terrain(square, uint8(pick(roll < chance, value, wrong)), uint8(noticed), line)
		}
		if present&^markTerrain != 0 {
			hidden += Fixed(square.Vegetation) * sight.target / 255
			if !dropped || roll < clarity(hidden, acuity[i], w.sky.light) {
				w.seeThings(view, at, present, line)
			}
		}
	}
	w.imagine(b, view, lines)
}

// imagine invents a feature in a square seen wrongly. It is rare, so one square
// picked at random stands for them all.
func (w *World) imagine(b *body, view *glimpse, lines []sightline) {
	if !b.Random.chance(w.rules.sight.phantom * Fixed(len(lines))) {
		return
	}
	i := b.Random.below(len(lines))
	acuity := w.optics.acuity[b.Action][i]
	if acuity == 0 || b.Random.chance(clarity(w.hidden(w.grid.cell(b.At), &lines[i]), acuity, w.sky.light)) {
		return
	}
	if f := Field(b.Random.below(int(Partner) + 1)); w.imaginable&(1<<f) != 0 {
		view.show(f, b.Random.unit().times(b.Random.unit()).level(), &lines[i])
	}
}

// imaginable is the set of fields in which a phantom can appear: nobody
// imagines a predator in a world that has none.
func (s *Settings) imaginable() (fields uint32) {
	r, d := &s.Resources, &s.Dangers
	for f, amount := range [Partner + 1]float64{
		Water: r.Water, Fruit: r.Fruit, Cereal: r.Cereal, Prey: r.Prey, Cover: r.Cover, Shade: r.Shade, Partner: r.Mates,
		GroundPredator: d.GroundPredators, AirPredator: d.AirPredators, Hazard: d.Hazards, Bystander: d.Bystanders,
	} {
		if amount > 0 {
			fields |= 1 << f
		}
	}
	return fields
}
