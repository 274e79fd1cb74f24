package biochem

import (
	"math/bits"

	"savannah/genome"
	"savannah/internal/cache"
)

// Chemistry is one creature's chemicals and the genes that act on them. One
// goroutine at a time may use it, though many may Clone it at once.
type Chemistry struct {
	// Levels holds every chemical's level. The body may write it between ticks.
	Levels [256]uint8

	tick      uint32
	emitters  []emitter
	receptors []receptor
	// These are replaced, never changed, so relatives share them.
	reactions []reaction
	decay     *decay
	genes     *genes

	// inert stands in for the loci that lead nowhere.
	inert struct{ read, written uint8 }
}

// New returns a chemistry with no genes, in which nothing reacts or decays.
func New() *Chemistry {
	return &Chemistry{decay: &noDecay, genes: new(genes)}
}

// Tick runs the emitters, the receptors, the reactions and decay, in that order.
func (c *Chemistry) Tick() {
	c.tick++
	c.emit()
	c.Levels[0] = 0 // chemical 0 is no chemical
	c.receive()
	pace := min(bits.TrailingZeros32(^c.tick), slowest)
	react(c.reactions, &c.Levels, uint8(pace))
	c.Levels[0] = 0
	c.decay.run(&c.Levels, pace)
}

// Footprint lists the memory that a tick uses, so that it can be fetched ahead in a crowd.
func (c *Chemistry) Footprint(f *cache.Footprint) {
	f.Add(cache.OfOne(c), cache.Of(c.emitters), cache.Of(c.receptors), cache.Of(c.reactions), cache.Of(c.decay.fast[:]))
}

// Add raises a chemical's level, as far as 255.
func (c *Chemistry) Add(dose genome.Dose) {
	if dose.Chemical != 0 {
		raise(&c.Levels[dose.Chemical], uint32(dose.Amount))
	}
}

func raise(level *uint8, amount uint32) { *level = uint8(min(uint32(*level)+amount, 255)) }

// A tick's pace is the number of ones that its count ends in, and a rate steps
// on ticks whose pace is at least its slowness.
const slowest = 24

func slowness(rate genome.Rate) int { return bits.Len32(rate.TickMask()) }
