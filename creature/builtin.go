package creature

import (
	_ "embed" // the genomes' text
	"math/rand/v2"
	"sync"

	"savannah/genome"
	"savannah/genome/text"
)

var (
	//go:embed founder.toml
	founderText []byte
	//go:embed champion.toml
	championText []byte

	founder, champion = parsedOnce(founderText), parsedOnce(championText)
)

func parsedOnce(toml []byte) func() *genome.Genome {
	return sync.OnceValue(func() *genome.Genome {
		g, err := text.Unmarshal(toml)
		if err != nil {
			panic("a built-in genome does not parse: " + err.Error())
		}
		return g
	})
}

// Founder is the built-in genome that a new population starts from.
func Founder() *genome.Genome { return founder() }

// Champion is the built-in genome that was bred from the founder by trial.
func Champion() *genome.Genome { return champion() }

// VaryLooks returns a genome with looks of its own and all else the same, so that
// the founders of a population can be told apart, and their children placed.
func VaryLooks(g *genome.Genome, rng *rand.Rand) (*genome.Genome, error) {
	const variants, tint = 10, 70
	looks := g.Looks(genome.Female)
	for _, part := range []*uint8{&looks.Head, &looks.Body, &looks.Legs, &looks.Arms, &looks.Tail} {
		*part = uint8(rng.IntN(variants))
	}
	for channel, amount := range looks.Colour {
		looks.Colour[channel] = clampByte(int(amount) + rng.IntN(2*tint+1) - tint)
	}
	return g.WithLooks(looks)
}
