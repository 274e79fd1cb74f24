package text

import (
	"errors"
	"slices"
	"strings"

	"savannah/genome"
	"savannah/genome/names"
)

// SetField is a genome with another value for one of the Fields of the gene at a place. The gene keeps its id.
func SetField(g *genome.Genome, place int, key, value string) (*genome.Genome, error) {
	genes, brain, keys := g.Genes(), names.Of(g), newTable("", 0)
	for _, f := range Fields(genes[place], brain) {
		if f.Value != "" { // which only a missing key can say
			keys.settings[f.Key] = setting{text: strings.ToLower(f.Value)}
		}
	}
	if value = strings.ToLower(strings.TrimSpace(value)); keys.settings[key].text == value {
		return g, nil
	}
	keys.settings[key] = setting{text: value}
	was := genes[place].Header()
	e := entry{private: keys, shared: unshared, header: was, value: was.Kind.NewValue()}
	err := e.read(&keyWalker{brain: brain, meanings: brain.Meanings(), nextCell: new([genome.MaxLobes]uint16)})
	if onLine, ok := errors.AsType[*Error](err); ok {
		return nil, onLine.Err
	}
	e.header.Identity, e.header.Generation = was.Identity, was.Generation
	if err := e.finish(brain); err != nil {
		return nil, err
	}
	return g.With(slices.Replace(genes, place, place+1, e.gene))
}
