package world

// effortRow is the price of one kind of action, in hundredths.
type effortRow struct{ burn, heat, recovery, conspicuous, escape Fixed }

// effortTable has an entry for each kind of action; the eight directions share one.
type effortTable [ActionCount]effortRow

// motor is a model of motor control.
type motor struct {
	slip    Fixed // chance that an action goes wrong
	efforts effortTable
}

// effort is an effort in the units that a step uses.
type effort struct {
	burn                                Stores
	heat, recovery, conspicuous, escape Fixed
}

func (e *effortTable) inStepUnits() (table [ActionCount]effort) {
	const hundredth = One / 100
	for a := range table {
		kind, _, _ := Action(a).Split()
		row := e[kind]
		table[a] = effort{
			heat: row.heat * hundredth, recovery: row.recovery * bestRecovery / 100,
			conspicuous: row.conspicuous * hundredth, escape: row.escape * hundredth,
		}
		for i, mean := range meanBurn {
			table[a].burn[i] = mean * row.burn / 100
		}
	}
	return table
}

// Strenuous reports whether the action is beyond an incapacitated body, and
// needs Vigour.
func (a Action) Strenuous() bool {
	kind, _, _ := a.Split()
	return kind == MoveFast || kind == Pounce || kind == Mate
}

// execute returns what the body does when its mind chooses an action. A slip
// sends a directed action an eighth astray and wastes any other.
func (b *body) execute(w *World, chosen Action) Action {
	kind, d, directed := chosen.Split()
	slip, weak := w.rules.slip, b.Health < incapacitated
	if weak {
		slip = max(slip, (incapacitated - b.Health).Over(incapacitated))
	}
	slipped := b.Random.Chance(slip)
	switch {
	case landforms[w.grid.landform(b.At)].sweeps && !b.Held:
		return Move.Toward(south)
	case b.Held && chosen < Look, b.Held && contested(chosen):
	case chosen.Strenuous() && (weak || !b.hasVigour()):
	case (kind == Clean || kind == Pounce || kind == Court || kind == Mate) && w.grid.square(b.At).Terrain == DenSite:
	case chosen == Play && w.grid.Marks[w.grid.Cell(b.At)]&(markToy|markStone) == 0 && !b.Laden:
	case !slipped:
		return chosen
	case directed:
		return kind.Toward(d.Turn(2*b.Random.Below(2) - 1))
	}
	b.feel(Failed, 255)
	return Rest
}

func (b *body) hasVigour() bool { return b.Random.Below(255) < int(b.Physiology.Vigour) }

// act carries out the part of an action that touches only the body itself.
func (b *body) act(w *World) {
	switch kind, d, _ := b.Action.Split(); kind {
	case Move:
		b.walk(w, d, 1)
	case MoveFast:
		b.walk(w, d, int(b.Anatomy.Sprint))
	case Clean:
		b.Cleanliness = b.Cleanliness.Toward(One, cleaningShare)
	case Look, LookAround:
		*b.felt(SinceScan) = 0
	}
}

// walk moves a body, through whatever lies on the way.
func (b *body) walk(w *World, d Direction, squares int) {
	b.Heading = d
	for range squares {
		next := b.At.Step(d)
		if w.barred(b.At, d) {
			b.feel(Bumped, 255)
			b.changeHealth(-w.rules.damage.Times(edgeDamage), ByEdge)
			break
		}
		if b.At = next; w.grid.square(next).Terrain == HazardSite {
			b.strike(w, &hazardBlow)
		}
	}
	if b.At != b.From {
		b.feel(CoverDistance, CoverDistanceScale)
		b.navigate(w, d)
	}
}

// barred reports whether a move is stopped: by an obstacle or the edge, by a
// river's current, or by a waterfall.
func (w *World) barred(from Point, d Direction) bool {
	to := from.Step(d)
	if terrains[w.grid.square(to).Terrain].obstacle {
		return true
	}
	swimming := landforms[w.grid.landform(from)].flows && w.sky.season != winter
	return (swimming || landforms[w.grid.landform(to)].sweeps) && to.Y < from.Y
}
