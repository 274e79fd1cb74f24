package saves

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"savannah/creature"
	"savannah/genome"
	"savannah/population"
	"savannah/saves/envelope"
	"savannah/world"
)

// CreatureExtension is how a creature file's name usually ends.
const CreatureExtension = ".creature"

// Individual is one creature with all that it has become, as a creature file
// holds it. Only Creature is required.
type Individual struct {
	Name       string
	Generation int
	Ancestry   []population.Ancestor
	// Creature has the genome, the learned brain, the chemistry and the words.
	Creature *creature.Creature
	// Body is nil for a creature that was not taken from a world.
	Body *world.Body
	// Embryo is the genome of the egg that the body carries.
	Embryo *genome.Genome
}

var creatureEnvelope = envelope.Envelope{Name: "creature", Version: 1, MaxBytes: 16 << 20}

type creatureContent struct {
	Name       string                `msgpack:"name"`
	Generation int                   `msgpack:"generation"`
	Ancestry   []population.Ancestor `msgpack:"ancestry"`
	Genome     *genome.Genome        `msgpack:"genome"`
	State      creature.State        `msgpack:"state"`
	Body       *world.Body           `msgpack:"body"`
	Embryo     *genome.Genome        `msgpack:"embryo"`
}

// WriteCreature writes a creature file, which Load reads.
func WriteCreature(path string, overwrite Overwrite, in *Individual) error {
	content := creatureContent{in.Name, in.Generation, in.Ancestry, in.Creature.Genome(), in.Creature.State(), in.Body, in.Embryo}
	if err := content.check(); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return WriteFile(path, overwrite, func(w io.Writer) error { return creatureEnvelope.Write(w, &content) })
}

func readCreature(data []byte) (Contents, error) {
	var content creatureContent
	if err := creatureEnvelope.Read(data, &content); err != nil {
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
		Individual: &Individual{content.Name, content.Generation, content.Ancestry, c, content.Body, content.Embryo},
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
		// Names are printed, so they must not be able to command a terminal.
		if len(text) > maxNameBytes || strings.ContainsFunc(text, unicode.IsControl) {
			return fmt.Errorf("the name %.40q is not one line of up to %d bytes", text, maxNameBytes)
		}
	}
	return nil
}

// Newcomer is what a file holds, as a run can adopt it.
func (s Contents) Newcomer() population.Individual {
	n := population.Individual{Genome: s.Genome, Sex: s.Sex}
	if in := s.Individual; in != nil {
		n.Name, n.Creature, n.Body, n.Embryo = in.Name, in.Creature, in.Body, in.Embryo
		n.Generation, n.Ancestry = in.Generation, in.Ancestry
	}
	return n
}
