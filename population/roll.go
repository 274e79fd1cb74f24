package population

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/creature"
	"savannah/internal/parallel"
	"savannah/world"
)

// roll is the living, as a list of memberState in msgpack. It copies a few at
// a time, because a creature's State is nearly as large as the creature.
type roll struct {
	members []*Member
	pool    *parallel.Pool
}

const rollBatch = 64

type memberState struct {
	Specimen   Specimen       `msgpack:"Specimen"`
	MotherName string         `msgpack:"MotherName"`
	FatherName string         `msgpack:"FatherName"`
	Body       world.ID       `msgpack:"Body"`
	Creature   creature.State `msgpack:"Creature"`
	Variants   []variantID    `msgpack:"Variants"`
	Earlier    int            `msgpack:"Earlier,omitempty"`
}

// WireType implements packed.WireTyper.
func (*roll) WireType() reflect.Type { return reflect.TypeFor[[]memberState]() }

// EncodeMsgpack implements msgpack.CustomEncoder.
func (r *roll) EncodeMsgpack(e *msgpack.Encoder) error {
	err := e.EncodeArrayLen(len(r.members))
	for batch := range slices.Chunk(r.members, rollBatch) {
		states := make([]memberState, len(batch))
		r.pool.Run(len(batch), 4, func(first, end int) {
			for i, m := range batch[first:end] {
				states[first+i] = memberState{m.Specimen, m.MotherName, m.FatherName, m.Body, m.Creature.State(), m.variants, m.earlier}
			}
		})
		for i := 0; i < len(states) && err == nil; i++ {
			err = e.Encode(&states[i])
		}
	}
	return err
}

// DecodeMsgpack implements msgpack.CustomDecoder.
func (r *roll) DecodeMsgpack(d *msgpack.Decoder) error {
	count, err := d.DecodeArrayLen()
	for err == nil && len(r.members) < count {
		states := make([]memberState, min(rollBatch, count-len(r.members)))
		for i := range states {
			if err := d.Decode(&states[i]); err != nil {
				return err
			}
		}
		batch, faults := make([]*Member, len(states)), make([]error, len(states))
		r.pool.Run(len(states), 1, func(first, end int) {
			for i := first; i < end; i++ {
				batch[i], faults[i] = states[i].restore()
			}
		})
		r.members, err = append(r.members, batch...), cmp.Or(faults...)
	}
	return err
}

func (s *memberState) restore() (*Member, error) {
	if s.Specimen.lacking() {
		return nil, errInconsistent
	}
	c, err := creature.Restore(s.Specimen.Genome, s.Creature)
	return &Member{s.Specimen, s.MotherName, s.FatherName, s.Body, c, s.Variants, s.Earlier}, err
}
