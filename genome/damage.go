package genome

import (
	"fmt"
	"strings"
)

// Real genomes have at most a gene or two of the wrong length, and those that a
// text transfer mangled have twenty or more.
const (
	maxWrongLengths = 15
	maxReplacements = 3
)

// extensionMark opens the surplus bytes that later releases of the game added.
const extensionMark = "gext"

// checkDamage refuses what has a genome's marks but not a Creatures 1 genome's genes.
func (g *Genome) checkDamage(data string) error {
	if n := strings.Count(data, "\uFFFD"); n > maxReplacements {
		return fmt.Errorf("%w: it was saved as UTF-8 text, which turned %d of its bytes into replacement marks; "+
			"find a copy that was transferred as binary", ErrDamaged, n)
	}
	var short, long, oneOver int
	for i := range g.Len() {
		raw := g.raw(i)
		kind := kindOf(raw[atType], raw[atSubtype], g.meanings)
		switch surplus := len(raw) - HeaderSize - g.meanings.Size(kind); {
		case surplus < 0:
			short++
		case surplus > 0 && !kind.Named() && !strings.HasPrefix(raw[len(raw)-surplus:], extensionMark):
			long++
			if surplus == 1 {
				oneOver++
			}
		}
	}
	switch {
	case oneOver > maxWrongLengths && oneOver > g.Len()/2:
		return otherGame("Creatures 2")
	case short > maxWrongLengths:
		return mangled(short, "short")
	case long > maxWrongLengths:
		return mangled(long, "long")
	}
	return nil
}

func mangled(genes int, fault string) error {
	return fmt.Errorf("%w: %d of its genes are too %s, as when a text transfer alters line endings; "+
		"find a copy that was transferred as binary", ErrDamaged, genes, fault)
}
