package brain_test

import (
	"cmp"
	"slices"

	"savannah/brain"
	"savannah/genome"
)

// naiveTract follows docs/brain.md one concept and one episode at a time, and keeps nothing from tick to tick that it could work out again.
type naiveTract struct {
	genome.Tract
	concepts []naiveConcept
	episodes []brain.Episode
	present  brain.Situation
	uniform  [genome.OpCount]int // the operands that are the same for all
}

type naiveConcept struct{ thing, target, high, low, weight int }

func naiveSituation(thing int, outputs []uint8) brain.Situation {
	var cues []int
	for i, output := range outputs {
		if output < 16 {
			continue
		}
		if len(cues) == 7 {
			weakest := slices.MinFunc(cues, func(a, b int) int { return cmp.Compare(outputs[a]/16, outputs[b]/16) })
			if outputs[weakest]/16 >= output/16 {
				continue
			}
			cues = slices.DeleteFunc(cues, func(cue int) bool { return cue == weakest })
		}
		cues = append(cues, i)
	}
	s := brain.Situation{Thing: uint8(thing)}
	for i, cue := range cues {
		s.Cues[i], s.Levels[i] = uint8(cue+1), outputs[cue]/16*16
	}
	return s
}

func (t *naiveTract) output(c naiveConcept, s brain.Situation) int {
	level := func(cue int) int {
		if i := slices.Index(s.Cues[:], uint8(cue)); i >= 0 {
			return int(s.Levels[i])
		}
		return 0
	}
	switch {
	case c.high == 0:
		return int(t.Bare)
	case c.low == 0:
		return level(c.high)
	case level(c.high) > 0 && level(c.low) > 0:
		return (level(c.high) + level(c.low)) * int(t.Pairing) / 512
	}
	return 0
}

func (t *naiveTract) members(e brain.Episode) (cells []int) {
	for i, c := range t.concepts {
		if c.thing == int(e.Situation.Thing) && c.target == int(e.Target) && t.output(c, e.Situation) > 0 {
			cells = append(cells, i)
		}
	}
	return cells
}

func (t *naiveTract) rule(r genome.Rule, own map[genome.Op]int) int {
	values := t.uniform
	for op, value := range own {
		values[op] = value
	}
	return interpret(r, values)
}

func (t *naiveTract) episodeRule(r genome.Rule, e brain.Episode) int {
	total := 0
	for _, i := range t.members(e) {
		total += t.concepts[i].weight * t.output(t.concepts[i], e.Situation) >> 2
	}
	total >>= 12
	return t.rule(r, map[genome.Op]int{
		genome.OpExcite: min(max(total, 0), 255), genome.OpInhibit: min(max(-total, 0), 255), genome.OpSusceptibility: int(e.Susceptibility),
	})
}

func (t *naiveTract) recruit(e brain.Episode) {
	wanted := [][2]int{{}}
	cues := slices.DeleteFunc(slices.Clone(e.Situation.Cues[:]), func(cue uint8) bool { return cue == 0 })
	for _, cue := range cues {
		wanted = append(wanted, [2]int{int(cue)})
	}
	for i, cue := range cues {
		for _, earlier := range cues[:i] {
			wanted = append(wanted, [2]int{int(cue), int(earlier)})
		}
	}
	for _, pair := range wanted {
		c, members := naiveConcept{int(e.Situation.Thing), int(e.Target), pair[0], pair[1], 0}, t.members(e)
		if t.output(c, e.Situation) == 0 || slices.ContainsFunc(members, func(i int) bool { return t.concepts[i].high == c.high && t.concepts[i].low == c.low }) {
			continue
		}
		if len(t.concepts) < int(t.Cells) {
			t.concepts = append(t.concepts, c)
			continue
		}
		free := -1
		for i, other := range t.concepts {
			if !slices.Contains(members, i) && (free < 0 || other.weight*other.weight < t.concepts[free].weight*t.concepts[free].weight) {
				free = i
			}
		}
		if free >= 0 {
			t.concepts[free] = c
		}
	}
}

func (t *naiveTract) teach(e brain.Episode, amount int) {
	shares, whole := map[int]int{}, 0
	for _, i := range t.members(e) {
		c := t.concepts[i]
		input := t.output(c, e.Situation)
		shares[i] = input * t.rule(t.ShareRule, map[genome.Op]int{genome.OpInput: input, genome.OpSTW: min(max(c.weight, -c.weight)/64, 255)})
		whole += shares[i] * input
	}
	for i, share := range shares {
		if whole > 0 {
			t.concepts[i].weight = min(max(t.concepts[i].weight+amount*share/(4*whole), -32767), 32767)
		}
	}
}

func (t *naiveTract) close(i int) {
	if e := t.episodes[i]; !e.Taught {
		t.teach(e, -t.episodeRule(t.LapseRule, e)*int(e.Peak)*int(t.LapseRate))
	}
	t.episodes = slices.Delete(t.episodes, i, i+1)
}

func (t *naiveTract) learn(tick uint32, doneTo int, teacher []uint8) {
	for i := len(t.episodes) - 1; i >= 0; i-- {
		if e := &t.episodes[i]; t.SusceptibilityRelax.Due(tick) {
			if e.Susceptibility = uint8(int(e.Susceptibility) * int(t.SusceptibilityRelax.Keep()) / 65536); e.Susceptibility == 0 {
				t.close(i)
			}
		}
	}
	past := t.present
	past.Thing = uint8(doneTo)
	for target, output := range teacher {
		level := uint8(t.rule(t.SusceptibilityRule, map[genome.Op]int{genome.OpOutput: int(output)}))
		if output == 0 || level == 0 {
			continue
		}
		i := slices.IndexFunc(t.episodes, func(e brain.Episode) bool {
			return int(e.Target) == target && e.Situation.Thing == past.Thing && e.Situation.Cues == past.Cues
		})
		if i < 0 {
			if len(t.episodes) == 8 {
				t.close(slices.Index(t.episodes, slices.MinFunc(t.episodes, func(a, b brain.Episode) int { return cmp.Compare(a.Susceptibility, b.Susceptibility) })))
			}
			i, t.episodes = len(t.episodes), append(t.episodes, brain.Episode{Target: uint8(target)})
		}
		e := &t.episodes[i]
		e.Situation, e.Susceptibility, e.Peak = past, max(e.Susceptibility, level), max(e.Peak, level)
	}
	outcome := t.rule(t.ReinforcementRule, nil)+t.rule(t.WeakeningRule, nil) > 0
	for i := len(t.episodes) - 1; i >= 0 && outcome; i-- {
		e := &t.episodes[i]
		highest := slices.MaxFunc(t.episodes, func(a, b brain.Episode) int { return cmp.Compare(a.Susceptibility, b.Susceptibility) })
		credit := int(e.Susceptibility) - int(highest.Susceptibility-e.Susceptibility)*int(t.Overshadowing)/64
		e.Taught = e.Taught || credit > 0
		if lesson := t.episodeRule(t.ReinforcementRule, *e) - t.episodeRule(t.WeakeningRule, *e); lesson != 0 && credit > 0 {
			t.recruit(*e)
			t.teach(*e, lesson*credit*int(t.LearningRate))
		}
	}
	for i := range t.concepts {
		if t.Forget.Due(tick) {
			t.concepts[i].weight = t.concepts[i].weight * int(t.Forget.Keep()) / 65536
		}
	}
}

// fire returns each cell's output, and the points that each target gets.
func (t *naiveTract) fire() (outputs []uint8, points []int) {
	outputs, points = make([]uint8, t.Cells), make([]int, t.TargetCount)
	for i, c := range t.concepts {
		if c.thing == 0 || c.thing == int(t.present.Thing) {
			outputs[i] = uint8(t.output(c, t.present))
			points[c.target] += c.weight * int(outputs[i]) >> 2
		}
	}
	for i := range points {
		points[i] >>= 12
	}
	return outputs, points
}
