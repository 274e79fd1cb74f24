package saves

import (
	"errors"
	"fmt"
	"io"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves/envelope"
	"savannah/saves/versions"
	"savannah/world"
)

// CreatureExtension is how a creature file's name usually ends.
const CreatureExtension = ".creature"

var creatureFile = newBinaryFile("creature", versions.CreatureFile, 16<<20)

type creatureContent struct {
	Name       string                `msgpack:"name"`
	Generation int                   `msgpack:"generation"`
	Ancestry   []population.Ancestor `msgpack:"ancestry"`
	Genome     *genome.Genome        `msgpack:"genome"`
	State      creature.State        `msgpack:"state"`
	Body       *world.Body           `msgpack:"body"`
	Embryo     *genome.Genome        `msgpack:"embryo"`
}

// WriteCreature writes a creature file, which Load reads. The individual needs a Creature.
func WriteCreature(path string, overwrite Overwrite, in *population.Individual) error {
	return WriteFile(path, overwrite, func(w io.Writer) error { return EncodeCreature(w, in) })
}

// EncodeCreature writes the content of a creature file, which Decode reads.
func EncodeCreature(w io.Writer, in *population.Individual) error {
	content := creatureContent{in.Name, in.Generation, in.Ancestry, in.Creature.Genome(), in.Creature.State(), in.Body, in.Embryo}
	if err := content.check(); err != nil {
		return err
	}
	return creatureFile.write(w, &content)
}

func readCreature(data []byte) (Contents, error) {
	var content creatureContent
	if err := creatureFile.read(data, &content); err != nil {
		return Contents{}, err
	}
	var c *creature.Creature
	err := content.check()
	if err == nil {
		c, err = creature.Restore(content.Genome, content.State)
	}
	if err != nil {
		return Contents{}, fmt.Errorf("%w: %w; use another copy", envelope.ErrDamaged, err)
	}
	return Contents{
		Format: CreatureFormat, Genome: content.Genome, Sex: c.Sex(), Stage: c.Stage(),
		Individual: &population.Individual{
			Name: content.Name, Genome: content.Genome, Sex: c.Sex(), Creature: c, Body: content.Body, Embryo: content.Embryo,
			Generation: content.Generation, Ancestry: content.Ancestry,
		},
	}, nil
}

const (
	maxAncestors  = 126 // six generations
	maxGeneration = 1 << 30
	maxNameBytes  = 256
)

func (c *creatureContent) check() error {
	if c.Genome == nil {
		return errors.New("the creature has no genome")
	}
	if c.Generation < 0 || c.Generation > maxGeneration || len(c.Ancestry) > maxAncestors {
		return fmt.Errorf("a creature has a generation from 0 to %d and at most %d ancestors", maxGeneration, maxAncestors)
	}
	if c.Body != nil {
		if err := c.Body.Validate(); err != nil {
			return err
		}
	}
	texts := []string{c.Name}
	for _, a := range c.Ancestry {
		texts = append(texts, a.Relation, a.Name, a.Genome)
	}
	for _, text := range texts {
		if len(text) > maxNameBytes || !population.PlainLine(text) {
			return fmt.Errorf("the name %.40q is not one line of up to %d bytes", text, maxNameBytes)
		}
	}
	return nil
}

// AsIndividual is what a file of any format holds, as a run can adopt it.
func (s Contents) AsIndividual() population.Individual {
	if s.Individual != nil {
		return *s.Individual
	}
	return population.Individual{Name: s.Name, Genome: s.Genome, Sex: s.Sex}
}
