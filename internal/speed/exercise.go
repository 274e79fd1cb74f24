package speed

import (
	"gonum.org/v1/gonum/floats"

	"savannah/brain"
	"savannah/genome"
)

// A timing covers TimedTicks of a newly grown brain, after WarmUpTicks.
const (
	WarmUpTicks = 512
	TimedTicks  = 2048
)

// Exercise is the standard input for timing a Creatures 1 brain: shifting
// drives, sights and senses, with words, reward and punishment now and then.
type Exercise struct {
	brain                             *brain.Brain
	reward, punishment, reinforcement *uint8
	tick                              uint
}

// NewExercise prepares the input for a brain that has the game's nine lobes.
func NewExercise(b *brain.Brain) *Exercise {
	return &Exercise{
		brain:         b,
		reward:        b.ReceptorLocus(genome.DecisionLobe, brain.ChemicalSite),
		punishment:    b.ReceptorLocus(genome.DecisionLobe, brain.ChemicalSite+1),
		reinforcement: b.ReceptorLocus(genome.ConceptLobe, brain.ChemicalSite),
	}
}

// Run feeds and ticks the brain so many times.
func (x *Exercise) Run(ticks int) {
	for range ticks {
		x.feed()
		x.brain.Tick()
	}
}

func (x *Exercise) feed() {
	b, t := x.brain, x.tick
	x.tick++
	episode := t / 16
	b.Lobe(genome.PerceptionLobe).Clear()
	b.Lobe(genome.DriveLobe).Clear()
	drives, sources := b.Lobe(genome.DriveLobe).State(), b.Lobe(genome.SourceLobe).State()
	for k := range uint(3) {
		drives[(episode+4*k)%13] = uint8(96 + (7*t+40*k)%128)
		sources[(7*episode+13*k)%40] = uint8(255 - 64*k - 4*(t%16))
	}
	for k := range uint(2) {
		b.Lobe(genome.GeneralSenseLobe).State()[(3*episode+11*k)%32] = 200
	}
	if t%32 == 0 {
		b.Lobe(genome.VerbLobe).State()[t/32%16] = 255
		b.Lobe(genome.NounLobe).State()[3*(t/32)%40] = 255
	}
	*x.reward, *x.punishment, *x.reinforcement = pulse(t%64), pulse((t+32)%64), pulse(t%32)
}

// pulse is a chemical that is present for the first four ticks of a cycle.
func pulse(phase uint) uint8 {
	if phase < 4 {
		return 128
	}
	return 0
}

// timeExercise returns the nanoseconds of a tick with its input, or 0 if the
// brain cannot take the input.
func timeExercise(genes genome.Expression, watch *stopwatch) float64 {
	if len(genes.Lobes) <= genome.ConceptLobe {
		return 0
	}
	const stretchTicks = 32
	var best [TimedTicks / stretchTicks]float64
	for repeat := range repeats {
		b := brain.New(genes.Lobes, 0)
		b.Wire(genes.Links)
		x := NewExercise(b)
		x.Run(WarmUpTicks)
		watch.lap()
		for i := range best {
			x.Run(stretchTicks)
			keepFastest(&best[i], watch.lap(), repeat)
		}
	}
	return floats.Sum(best[:]) / TimedTicks
}
