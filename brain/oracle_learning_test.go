package brain_test

import (
	"cmp"
	"slices"

	"savannah/genome"
)

// update gives one dendrite its turn, and reports whether it came loose.
func (o *oracle) update(gene *genome.DendriteClass, d *naiveDendrite, values [genome.OpCount]int) bool {
	values[genome.OpInput] = int(o.lobe(gene.SourceLobe).cells[d.source].output)
	values[genome.OpSusceptibility], values[genome.OpStrength] = d.susceptibility, d.strength
	values[genome.OpSTW], values[genome.OpLTW] = d.stw, d.ltw
	due := func(period int) bool { return period > 0 && int(o.tick)%period == 0 }

	switch target := interpret(gene.SusceptibilityRule, values); {
	case target <= d.susceptibility:
		d.susceptibility = o.relax(d.susceptibility, 0, gene.SusceptibilityRelax)
	case gene.Cumulative:
		d.susceptibility = target
	default:
		d.susceptibility += (target - d.susceptibility) / 8
	}
	lesson := d.susceptibility * interpret(gene.ReinforcementRule, values) / 256
	if gene.Cumulative {
		d.stw = clamp(clamp(d.stw+lesson) - d.susceptibility*interpret(gene.WeakeningRule, values)/256)
	} else if lesson > 0 {
		d.stw = max(d.stw, clamp(d.ltw+lesson))
	}
	d.stw = o.relax(d.stw, d.ltw, gene.STWRelax)
	if due(int(gene.LTWPeriod)) {
		d.ltw += cmp.Compare(d.stw, d.ltw)
	}
	if gene.Cumulative && due(16*int(gene.ForgetPeriod)) {
		middle := (int(gene.MinLTW) + int(gene.MaxLTW)) / 2
		d.stw += cmp.Compare(middle, d.stw)
		d.ltw += cmp.Compare(middle, d.ltw)
	}
	if due(int(gene.GainPeriod)) {
		d.strength = max(d.strength, interpret(gene.GainRule, values))
	}
	if due(int(gene.LossPeriod)) && d.strength > 0 && interpret(gene.LossRule, values) > 0 {
		if d.strength--; d.strength == 0 {
			*d = naiveDendrite{source: d.source}
			return true
		}
	}
	return false
}

// draws returns a function that spends one random number on four draws below n.
func (o *oracle) draws() func(n int) int {
	bits := o.random.Uint64()
	return func(n int) int {
		defer func() { bits /= 65536 }()
		return int(bits%65536) * n / 65536
	}
}

func newDendrite(gene *genome.DendriteClass, source int, draw func(int) int) naiveDendrite {
	weight := int(gene.MinLTW) + draw(int(gene.MaxLTW-gene.MinLTW)+1)
	strength := int(gene.MinStrength) + draw(int(gene.MaxStrength-gene.MinStrength)+1)
	return naiveDendrite{source: source, stw: weight, ltw: weight, strength: strength}
}

func isLoose(d naiveDendrite) bool { return d.strength == 0 }

func (l *naiveLobe) activeCells() (list []int) {
	for i, cell := range l.cells {
		if cell.active {
			list = append(list, i)
		}
	}
	return list
}

func (o *oracle) migrate(l *naiveLobe, kind int) {
	gene := &l.Classes[kind]
	sources := o.lobe(gene.SourceLobe).activeCells()
	switch gene.Migration {
	case 1:
		for _, cell := range l.cells {
			dendrites := cell.dendrites[kind]
			loose := slices.IndexFunc(dendrites, isLoose)
			if cell.output == 0 || loose < 0 || len(sources) == 0 {
				continue
			}
			draw := o.draws()
			source := sources[draw(len(sources))]
			if !slices.Contains(sourcesOf(slices.Concat(dendrites[:loose], dendrites[loose+1:])), source) {
				dendrites[loose] = newDendrite(gene, source, draw)
			}
		}
	case 2:
		for back := range l.cells {
			cell := (l.lastRewired[kind] - 1 - back + len(l.cells)) % len(l.cells)
			if slices.ContainsFunc(l.cells[cell].dendrites[kind], isLoose) {
				l.lastRewired[kind] = cell
				o.rewire(l, kind, cell, sources)
				return
			}
		}
	}
}

func sourcesOf(dendrites []naiveDendrite) (sorted []int) {
	for _, d := range dendrites {
		sorted = append(sorted, d.source)
	}
	slices.Sort(sorted)
	return sorted
}

func (o *oracle) rewire(l *naiveLobe, kind, cell int, sources []int) {
	gene, dendrites := &l.Classes[kind], l.cells[cell].dendrites[kind]
	if len(sources) < len(dendrites) {
		return
	}
	var draw func(int) int
	for i := 1; i < len(sources); i++ {
		if i%4 == 1 {
			draw = o.draws()
		}
		j := draw(i + 1)
		sources[i], sources[j] = sources[j], sources[i]
	}
	perceived := o.perceived()
	clash := func(a, b int) bool {
		return o.lobe(gene.SourceLobe) == o.lobes[0] && max(a, b) < len(perceived) &&
			perceived[a][0] == perceived[b][0] && o.lobes[perceived[a][0]].PerceptionLink == 2
	}
	for start := range sources {
		var chosen []int
		for _, source := range slices.Concat(sources[start:], sources[:start]) {
			if len(chosen) < len(dendrites) && !slices.ContainsFunc(chosen, func(other int) bool { return clash(source, other) }) {
				chosen = append(chosen, source)
			}
		}
		sorted := slices.Sorted(slices.Values(chosen))
		if len(chosen) == len(dendrites) && !slices.ContainsFunc(l.activeCells(), func(other int) bool {
			return other != cell && slices.Equal(sourcesOf(l.cells[other].dendrites[kind]), sorted)
		}) {
			for i, source := range chosen {
				dendrites[i] = newDendrite(gene, source, o.draws())
			}
			return
		}
	}
	for i, d := range dendrites {
		dendrites[i] = naiveDendrite{source: d.source}
	}
}

func (l *naiveLobe) updateReports() {
	l.reports[0] = uint8(clamp(len(l.activeCells()) * 256 / len(l.cells)))
	for kind, gene := range l.Classes {
		fewest, having := 255, 0
		for _, cell := range l.cells {
			loose := 0
			for _, d := range cell.dendrites[kind] {
				if isLoose(d) {
					loose++
				}
			}
			fewest, having = min(fewest, loose), having+min(loose, 1)
		}
		l.reports[1+kind] = uint8(clamp(having))
		if gene.Migration == 1 {
			l.reports[1+kind] = uint8(fewest)
		}
	}
}

func (o *oracle) eachDendrite(visit func(cumulative bool, d *naiveDendrite)) {
	for _, l := range o.lobes {
		for _, cell := range l.cells {
			for kind, dendrites := range cell.dendrites {
				for i := range dendrites {
					visit(l.Classes[kind].Cumulative, &dendrites[i])
				}
			}
		}
	}
}

func (o *oracle) reset() {
	for _, l := range o.lobes {
		for i, cell := range l.cells {
			l.cells[i] = naiveCell{dendrites: cell.dendrites}
		}
	}
	o.eachDendrite(func(_ bool, d *naiveDendrite) {
		if d.susceptibility = 0; !o.frozen {
			d.stw = d.ltw
		}
	})
}

func (o *oracle) consolidate() {
	o.eachDendrite(func(cumulative bool, d *naiveDendrite) {
		if !o.frozen && (cumulative || d.stw > d.ltw) {
			d.ltw = d.stw
		}
	})
}
