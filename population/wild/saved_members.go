package wild

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"savannah/internal/parallel"
	"savannah/world"
)

// savedMembers is the living, as a list of memberState in msgpack. It copies a few at
// a time, because a creature's State is nearly as large as the creature.
type savedMembers struct {
	members []*Member
	pool    *parallel.Pool
}

const saveBatch = 64

type savedMember struct {
	PackedMember[world.ID]
	Variants         []variantID `msgpack:"Variants"`
	PriorGenerations int         `msgpack:"PriorGenerations,omitempty"`
}

// WireType implements packed.WireTyper.
func (*savedMembers) WireType() reflect.Type { return reflect.TypeFor[[]savedMember]() }

// EncodeMsgpack implements msgpack.CustomEncoder.
func (r *savedMembers) EncodeMsgpack(e *msgpack.Encoder) error {
	err := e.EncodeArrayLen(len(r.members))
	for batch := range slices.Chunk(r.members, saveBatch) {
		states := make([]savedMember, len(batch))
		r.pool.Run(len(batch), 4, func(first, end int) {
			for i, m := range batch[first:end] {
				states[first+i] = savedMember{packMember(m, m.Body), m.variants, m.priorGenerations}
			}
		})
		for i := 0; i < len(states) && err == nil; i++ {
			err = e.Encode(&states[i])
		}
	}
	return err
}

// DecodeMsgpack implements msgpack.CustomDecoder.
func (r *savedMembers) DecodeMsgpack(d *msgpack.Decoder) error {
	count, err := d.DecodeArrayLen()
	for err == nil && len(r.members) < count {
		states := make([]savedMember, min(saveBatch, count-len(r.members)))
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

func (s *savedMember) restore() (*Member, error) {
	m, err := s.unpack()
	if err == nil {
		m.Body, m.variants, m.priorGenerations = s.Body, s.Variants, s.PriorGenerations
	}
	return m, err
}
