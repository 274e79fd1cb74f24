package lab

import (
	"fmt"

	"savannah/biochem"
	"savannah/creature"
	"savannah/genome"
)

// PastLimits says which of a named genome's genes do nothing because they come after a limit is
// reached. Where the sexes differ it counts for the one that loses more.
func PastLimits(name string, g *genome.Genome) (warnings []string) {
	var lobes, receptors, emitters, reactions, instincts int
	for _, sex := range [...]genome.Sex{genome.Male, genome.Female} {
		chemistry, undreamt, lobeGenes := biochem.New(), 0, 0
		for stage := range genome.Dead {
			e := g.Express(sex, stage)
			chemistry.Express(&e, noBody{})
			undreamt += max(len(e.Instincts)-creature.InstinctQueue, 0)
		}
		for place := range g.Len() {
			if h := g.Header(place); h.Kind.IsLobe() && h.Stage == genome.Baby && h.In(sex) {
				lobeGenes++
			}
		}
		ignored := chemistry.Ignored()
		receptors, emitters, reactions = max(receptors, ignored.Receptors), max(emitters, ignored.Emitters), max(reactions, ignored.Reactions)
		lobes, instincts = max(lobes, lobeGenes-genome.MaxLobes), max(instincts, undreamt)
	}
	for _, kind := range [...]struct {
		name        string
		limit, past int
	}{
		{"lobes", genome.MaxLobes, lobes},
		{"receptors", biochem.MaxOfKind, receptors},
		{"emitters", biochem.MaxOfKind, emitters},
		{"reactions", biochem.MaxOfKind, reactions},
		{"instincts at one stage", creature.InstinctQueue, instincts},
	} {
		if kind.past > 0 {
			warnings = append(warnings, fmt.Sprintf("a creature has room for %d %s, and %s has %d more; the last to switch on are ignored",
				kind.limit, kind.name, name, kind.past))
		}
	}
	return warnings
}
