package wild

import (
	"savannah/creature"
	"savannah/population"
	"savannah/world"
)

// PackedMember is a Member as plain data. In a checkpoint its Body is an ID in
// the saved world; a Migrant takes the whole body with it.
type PackedMember[B world.ID | world.Body] struct {
	Profile    population.Profile `msgpack:"Profile"`
	MotherName string             `msgpack:"MotherName"`
	FatherName string             `msgpack:"FatherName"`
	Body       B                  `msgpack:"Body"`
	Creature   creature.State     `msgpack:"Creature"`
}

func packMember[B world.ID | world.Body](m *Member, body B) PackedMember[B] {
	return PackedMember[B]{m.Profile, m.MotherName, m.FatherName, body, m.Creature.State()}
}

// unpack brings it to life, as yet without a body.
func (p *PackedMember[B]) unpack() (*Member, error) {
	if p.Profile.Incomplete() {
		return nil, population.ErrInconsistent
	}
	c, err := creature.Restore(p.Profile.Genome, p.Creature)
	if err != nil {
		return nil, err
	}
	c.SetName(p.Profile.Name)
	return &Member{Profile: p.Profile, MotherName: p.MotherName, FatherName: p.FatherName, Creature: c}, nil
}
