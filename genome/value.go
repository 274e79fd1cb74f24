package genome

import (
	"hash/fnv"
	"reflect"
)

// Value is what a gene's body says: a pointer to a Lobe, Receptor, Emitter,
// Reaction, HalfLives, Concentration, Stimulus, Genus, Appearance, Pose, Gait,
// Instinct, Pigment, Link, Binding, Tract or Trait.
type Value interface{ layout(*codec) }

// NewValue returns a zero value of the kind.
func (k Kind) NewValue() Value {
	if k == KindSavannahLobe {
		return &Lobe{Savannah: true}
	}
	return reflect.New(kinds[k].value).Interface().(Value)
}

// kindOfValue is the kind of gene that carries a value.
func kindOfValue(v Value) Kind {
	if lobe, ok := v.(*Lobe); ok && lobe.Savannah {
		return KindSavannahLobe
	}
	kind := KindLobe
	for kinds[kind].value != reflect.TypeOf(v).Elem() {
		kind++
	}
	return kind
}

// NaturalID is an id drawn from what a gene connects rather than how strongly,
// so that the same gene made twice, anywhere, aligns with itself. Lobes and
// other genes that connect nothing get 1.
func NaturalID(v Value) uint16 {
	subject := connectionsOf(v)
	switch len(subject) {
	case 0:
		return 1
	case 1:
		return uint16(subject[0])
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(subject)) // a hash never fails
	return uint16(hash.Sum32() % uint32(kindOfValue(v).IDCount()-1))
}

// connectionsOf is the part of a value that says what it connects.
func connectionsOf(v Value) string {
	c := codec{writing: true, meanings: tags[len(tags)-1]} // with no size, so that a longer body changes no id
	switch v := v.(type) {
	case *Link:
		link := *v
		link.Weight = 0
		link.layout(&c)
	case *Binding:
		c.out = append([]byte(v.Name), v.First.Lobe)
	case *Tract:
		c.cell(&v.Targets)
		c.cell(&v.Teacher)
	case *Receptor:
		c.out = []byte{v.Locus.Organ, v.Locus.Tissue, v.Locus.Site, uint8(v.Chemical)}
	case *Emitter:
		c.out = []byte{v.Locus.Organ, v.Locus.Tissue, v.Locus.Site, uint8(v.Chemical)}
	case *Reaction:
		for i := range v.Reactants {
			c.out = append(c.out, uint8(v.Reactants[i].Chemical), uint8(v.Products[i].Chemical))
		}
	case *Instinct:
		instinct := *v
		instinct.Dose.Amount = 0
		instinct.layout(&c)
	case *Concentration:
		c.out = []byte{uint8(v.Chemical)}
	case *Stimulus:
		c.out = []byte{v.Event + 1}
	case *Appearance:
		c.out = []byte{v.Part + 1}
	case *Trait:
		c.out = []byte{uint8(v.Feature) + 1}
	case *Pigment:
		c.out = []byte{v.Channel + 1}
	}
	return string(c.out)
}
