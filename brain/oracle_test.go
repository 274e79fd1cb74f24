package brain_test

import (
	"math/rand/v2"
	"slices"

	"savannah/brain"
	"savannah/genome"
)

// oracle is a naive brain: one cell and one dendrite at a time, in plain
// integers, skipping nothing. It takes its first wiring from the real brain.
type oracle struct {
	lobes  []*naiveLobe
	links  []genome.Link
	random rand.PCG
	tick   uint32
	frozen bool
}

type naiveLobe struct {
	genome.Lobe // receptors write into its threshold, rates and so on
	chemicals   [4]uint8
	reports     [3]uint8
	reportsRead bool
	barred      uint64
	cells       []naiveCell
	lastRewired [2]int
}

type naiveCell struct {
	state, output uint8
	active        bool
	dendrites     [2][]naiveDendrite
}

type naiveDendrite struct{ source, susceptibility, stw, ltw, strength int }

func hasClass(lobe int, gene genome.DendriteClass) bool {
	return lobe >= genome.DecisionLobe && gene.MaxCount > 0
}

func newOracle(genes []genome.Lobe, start brain.State) *oracle {
	o := new(oracle)
	if err := o.random.UnmarshalBinary(start.Random); err != nil {
		panic(err)
	}
	for i, gene := range genes {
		l := &naiveLobe{Lobe: gene, cells: make([]naiveCell, gene.Cells())}
		o.lobes = append(o.lobes, l)
		for kind, class := range gene.Classes {
			if !hasClass(i, class) {
				continue
			}
			s, n := start.Classes[0], 0
			start.Classes = start.Classes[1:]
			for cell, count := range s.Counts {
				for range count {
					l.cells[cell].dendrites[kind] = append(l.cells[cell].dendrites[kind], naiveDendrite{
						source: int(s.SourceHigh[n])*256 + int(s.SourceLow[n]),
						stw:    int(s.LTW[n]), ltw: int(s.LTW[n]), strength: int(s.Strength[n]),
					})
					n++
				}
			}
		}
	}
	return o
}

func (o *oracle) state() brain.State {
	random, _ := o.random.MarshalBinary()
	s := brain.State{Tick: o.tick, Random: random, Frozen: o.frozen}
	for i, l := range o.lobes {
		saved := brain.LobeState{
			Loci:   slices.Concat([]uint8{l.Threshold, l.Leak, l.Rest}, l.chemicals[:], l.reports[:]),
			Active: make([]uint8, (len(l.cells)+7)/8), Barred: l.barred,
		}
		for n, cell := range l.cells {
			saved.State, saved.Output = append(saved.State, cell.state), append(saved.Output, cell.output)
			if cell.active {
				saved.Active[n/8] |= 1 << (n % 8)
			}
		}
		s.Lobes = append(s.Lobes, saved)
		for kind, class := range l.Classes {
			if hasClass(i, class) {
				s.Classes = append(s.Classes, l.classState(kind))
			}
		}
	}
	return s
}

func (l *naiveLobe) classState(kind int) brain.ClassState {
	s := brain.ClassState{LastRewired: l.lastRewired[kind]}
	for _, rate := range l.rates(kind) {
		s.Rates = append(s.Rates, *rate)
	}
	for _, cell := range l.cells {
		s.Counts = append(s.Counts, uint8(len(cell.dendrites[kind])))
		for _, d := range cell.dendrites[kind] {
			s.SourceLow, s.SourceHigh = append(s.SourceLow, uint8(d.source%256)), append(s.SourceHigh, uint8(d.source/256))
			s.Susceptibility, s.Strength = append(s.Susceptibility, uint8(d.susceptibility)), append(s.Strength, uint8(d.strength))
			s.STW, s.LTW = append(s.STW, uint8(d.stw)), append(s.LTW, uint8(d.ltw))
		}
	}
	return s
}

func (l *naiveLobe) rates(kind int) []*uint8 {
	c := &l.Classes[kind]
	return []*uint8{&c.SusceptibilityRelax, &c.STWRelax, &c.LTWPeriod, &c.GainPeriod, &c.LossPeriod}
}

func (l *naiveLobe) receptorLoci() []*uint8 {
	loci := slices.Concat([]*uint8{&l.Threshold, &l.Leak, &l.Rest}, l.rates(0), l.rates(1))
	for i := range l.chemicals {
		loci = append(loci, &l.chemicals[i])
	}
	for i := range min(16, len(l.cells)) {
		loci = append(loci, &l.cells[i].state)
	}
	return loci
}

func (o *oracle) lobe(number uint8) *naiveLobe { return o.lobes[int(number)%len(o.lobes)] }

func (o *oracle) step() {
	o.tick++
	gameOrder := []int{1, 2, 3, 4, 5, 0}
	for i := 6; i < len(o.lobes); i++ {
		gameOrder = append(gameOrder, i)
	}
	for order := range 256 {
		for _, i := range gameOrder {
			if i < len(o.lobes) && int(o.lobes[i].Order) == order {
				o.lobeTurn(i)
			}
		}
	}
}

// perceived lists the lobe and cell that each perception cell copies.
func (o *oracle) perceived() (list [][2]int) {
	for i, l := range o.lobes {
		for cell := range l.cells {
			if i > 0 && l.PerceptionLink > 0 && len(list) < len(o.lobes[0].cells) {
				list = append(list, [2]int{i, cell})
			}
		}
	}
	return list
}

func (o *oracle) lobeTurn(number int) {
	l := o.lobes[number]
	if number == 0 {
		for i, from := range o.perceived() {
			l.cells[i].state = max(l.cells[i].state, o.lobes[from[0]].cells[from[1]].output)
		}
	}
	// Cells are changed in a copy, so that all read the outputs as the turn began.
	cells, linked := slices.Clone(l.cells), o.linkTotals(l)
	for i := range cells {
		cell := &cells[i]
		state, lost := int(cell.state), false
		if number >= genome.DecisionLobe {
			values := o.cellValues(l, cell, linked[i])
			state = interpret(l.StateRule, values)
			values[genome.OpState] = state
			for kind := range cell.dendrites {
				for n := range cell.dendrites[kind] {
					if !o.frozen && o.update(&l.Classes[kind], &cell.dendrites[kind][n], values) {
						lost = true
					}
				}
			}
		}
		cell.output = uint8(max(state-int(l.Threshold), 0))
		if l.WholeOutput && cell.output > 0 {
			cell.output = uint8(state)
		}
		cell.state = uint8(o.relax(state, int(l.Rest), l.Leak))
		if lost {
			cell.state, cell.output = 0, 0
		}
		cell.active = cell.output > 0
	}
	copy(l.cells, cells)
	if l.WinnerTakesAll {
		l.takeAll()
	}
	for kind := range l.Classes {
		if !o.frozen {
			o.migrate(l, kind)
		}
	}
	if l.reportsRead {
		l.updateReports()
	}
}

func (l *naiveLobe) takeAll() {
	winner, best := 0, uint8(0)
	for i := range l.cells {
		if barred := i < 64 && l.barred&(1<<i) != 0; !barred && l.cells[i].output > best {
			winner, best = i, l.cells[i].output
		}
		l.cells[i].output = 0
	}
	l.cells[winner].output = best
}

func (o *oracle) cellValues(l *naiveLobe, cell *naiveCell, linked int32) (values [genome.OpCount]int) {
	values[genome.OpOne], values[genome.Op64], values[genome.Op255] = 1, 64, 255
	for i, level := range l.chemicals {
		values[int(genome.OpChem0)+i] = int(level)
	}
	values[genome.OpState], values[genome.OpOutput], values[genome.OpThreshold] = int(cell.state), int(cell.output), int(l.Threshold)
	total := int(linked >> genome.WeightShift)
	values[genome.OpExcite], values[genome.OpInhibit] = clamp(total), clamp(-total)
	for kind, dendrites := range cell.dendrites {
		sum, all := 0, true
		for _, d := range dendrites {
			input := int(o.lobe(l.Classes[kind].SourceLobe).cells[d.source].output)
			sum += input * d.stw / 256
			all = all && input > 0
		}
		sum = clamp(sum) * int(l.Gain) / 256
		values[int(genome.OpType0)+kind] = sum
		if all {
			values[int(genome.OpAnded0)+kind] = sum
		}
	}
	return values
}

func clamp(n int) int { return min(max(n, 0), 255) }

// interpret reads a rule. Operators have the value zero.
func interpret(rule genome.Rule, values [genome.OpCount]int) (result int) {
	ops := append(rule[:], genome.OpEnd)
	for i := 0; ops[i] != genome.OpEnd; i++ {
		switch op := ops[i]; op {
		case genome.OpTrue:
			if result == 0 {
				return 0
			}
		case genome.OpPlus, genome.OpMinus, genome.OpTimes:
			operand := values[ops[i+1]]
			result = clamp([]int{result + operand, result - operand, result * operand / 256}[op-genome.OpPlus])
			if ops[i+1] != genome.OpEnd {
				i++
			}
		case genome.OpIncrement:
			result = clamp(result + 1)
		case genome.OpDecrement:
			result = clamp(result - 1)
		case genome.OpSpare0, genome.OpSpare1:
		default:
			result = values[op]
		}
	}
	return result
}

func (o *oracle) relax(value, goal int, code uint8) int {
	if rate := genome.Rate(code); rate.Due(o.tick) {
		return goal + (value-goal)*int(rate.Keep())/65536
	}
	return value
}

func (o *oracle) linkTotals(l *naiveLobe) []int32 {
	totals := make([]int32, len(l.cells))
	for _, link := range o.links {
		if o.lobe(link.To.Lobe) != l {
			continue
		}
		gates := o.lobe(link.Gate.Lobe).cells
		gate := int32(gates[int(link.Gate.Index)%len(gates)].output)
		weight := link.Weight.Fixed() * []int32{256, gate, 255 - gate}[link.Gating] >> 8
		for _, pair := range o.linkDendrites(link) {
			totals[pair[1]] += int32(o.lobe(link.From.Lobe).cells[pair[0]].output) * weight
		}
	}
	return totals
}

// linkDendrites lists the source and target cell of each dendrite that a link grows.
func (o *oracle) linkDendrites(link genome.Link) (pairs [][2]int) {
	ends := func(cell genome.Cell, ring bool) (list []int) {
		size := len(o.lobe(cell.Lobe).cells)
		if !ring {
			return []int{int(cell.Index) % size}
		}
		for i := 0; i < 8 && size >= 8; i++ {
			list = append(list, min(int(cell.Index)%size, size-8)+i)
		}
		return list
	}
	shape := link.Shape
	for i, from := range ends(link.From, shape != genome.ShapeOne && shape != genome.ShapeSpread) {
		for j, to := range ends(link.To, shape != genome.ShapeOne && shape != genome.ShapeGather) {
			eighths := min((i-j+8)%8, (j-i+8)%8)
			if shape < genome.ShapeSame || eighths == int(shape-genome.ShapeSame) {
				pairs = append(pairs, [2]int{from, to})
			}
		}
	}
	return pairs
}
