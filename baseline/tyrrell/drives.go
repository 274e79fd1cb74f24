package tyrrell

import (
	"savannah/baseline/internal/basic"
	"savannah/baseline/mechanism"
	"savannah/world"
)

// drives is simple motivational competition: the strongest system acts alone.
// It is the thesis's second version, with external stimuli in the strengths.
type drives struct {
	basic.Walker
	noise     float32 // deviation added to each strength, for figure 4.14
	strengths basic.Strengths
}

// NewDrives makes the mechanism, with Gaussian noise of this deviation on each strength.
func NewDrives(seed uint64, noise float32) world.Mind {
	return &drives{Walker: basic.NewWalker(seed), noise: noise}
}

func (d *drives) Act(senses *world.Senses) world.Action {
	s := basic.Read(senses)
	d.strengths = basic.DriveStrengths(s)
	if d.noise > 0 {
		for i := range d.strengths {
			d.strengths[i] += basic.Mul(d.noise, d.gaussian())
		}
	}
	return d.Respond(s, d.strengths.Winner())
}

// gaussian sums twelve uniform draws, since rand.NormFloat64 differs between processors.
func (d *drives) gaussian() float32 {
	const draws, width, perWord = 12, 16, 4
	sum := 0
	for range draws / perWord {
		for word, i := d.Uint64(), 0; i < perWord; word, i = word>>width, i+1 {
			sum += int(uint16(word))
		}
	}
	return basic.Mul(float32(sum-draws/2<<width), 1.0/(1<<width))
}

func (d *drives) Activations(into []mechanism.Activation) []mechanism.Activation {
	return d.strengths.Activations(into, d.strengths.Winner())
}
