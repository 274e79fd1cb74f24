package training

import "math/rand/v2"

// record is what one pupil did in a course, or what many did together.
type record struct {
	curve         []int // opportunities taken for the first lesson, before any round and after each
	taken         []int // for every lesson: after each phase, or once if there is none, and later
	touches, died int
}

// record takes the pupil through a course, and measures it on the way. Its twin gets the same seed.
func (p *Pupil) record(course Course, withheld bool, opportunities int, seed uint64) (r record) {
	measured, rng := course.Measured(), rand.New(rand.NewPCG(seed, 0))
	// Every lesson meets the same luck at one time, so that only their cues part them.
	luck := rng.Uint64()
	measureFirst := func() {
		luck = rng.Uint64()
		r.curve = append(r.curve, p.Taken(measured[0].Lesson, opportunities, luck))
	}
	measureAll := func(p *Pupil) {
		for _, drill := range measured {
			r.taken = append(r.taken, p.Taken(drill.Lesson, opportunities, luck))
		}
	}
	measureFirst()
	for _, phase := range course.Phases {
		for round := 0; round < phase.Times && len(phase.Drills) > 0; round++ {
			p.attend(Phase{Drills: phase.Drills, Times: 1}, withheld)
			measureFirst()
		}
		p.attend(Phase{Days: phase.Days, OldAge: phase.OldAge}, withheld)
		measureAll(p)
	}
	if len(course.Phases) == 0 {
		measureAll(p)
	}
	later := p.Copy()
	later.Attend(Phase{Days: laterDays})
	luck = rng.Uint64()
	measureAll(later)
	if r.touches = p.Touches; later.DiedAtHome {
		r.died++
	}
	return r
}

func (r *record) add(other record) {
	r.curve, r.taken = addUp(r.curve, other.curve), addUp(r.taken, other.taken)
	r.touches += other.touches
	r.died += other.died
}

func addUp(sums, counts []int) []int {
	if sums == nil {
		return counts
	}
	for i, count := range counts {
		sums[i] += count
	}
	return sums
}
