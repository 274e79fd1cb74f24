package lab

import (
	"savannah/biochem"
	"savannah/genome"
)

// Expressed is every gene that is in force in one sex by one stage, after later
// genes have replaced earlier ones and the chemistry has reached its limits.
func Expressed(g *genome.Genome, sex genome.Sex, stage genome.Stage) genome.Expression {
	var all genome.Expression
	chemistry := biochem.New()
	for s := genome.Baby; s <= stage; s++ {
		e := g.Express(sex, s)
		chemistry.Express(&e, noBody{})
		all.Lobes = append(all.Lobes, e.Lobes...)
		all.Tracts = append(all.Tracts, e.Tracts...)
		all.Links = append(all.Links, e.Links...)
		all.Bindings = append(all.Bindings, e.Bindings...)
	}
	all.Receptors, all.Emitters, all.Reactions = chemistry.Receptors(), chemistry.Emitters(), chemistry.Reactions()
	return all
}

// noBody leaves every locus inert, so that loci are told apart by name alone.
type noBody struct{}

func (noBody) ReceptorLocus(genome.Locus) *uint8 { return nil }

func (noBody) EmitterLocus(genome.Locus) *uint8 { return nil }
