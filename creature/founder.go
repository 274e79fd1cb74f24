package creature

import (
	_ "embed" // the founder's text
	"math/rand/v2"
	"sync"

	"savannah/genome"
	"savannah/genome/text"
)

//go:embed founder.toml
var founderText []byte

var founder = sync.OnceValue(func() *genome.Genome {
	g, err := text.Unmarshal(founderText)
	if err != nil {
		panic("the built-in founder does not parse: " + err.Error())
	}
	return g
})

// Founder is the built-in genome that a new population starts from.
func Founder() *genome.Genome { return founder() }

// Dress returns a genome with looks of its own and all else the same, so that
// the founders of a population can be told apart, and their children placed.
func Dress(g *genome.Genome, rng *rand.Rand) (*genome.Genome, error) {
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
