package live

import (
	"cmp"
	"slices"

	"savannah/baseline/mechanism"
	"savannah/creature"
	"savannah/genome"
	"savannah/genome/names"
	"savannah/internal/window/view"
	"savannah/population"
	"savannah/population/wild"
	"savannah/world"
)

// watch follows one body through every step, seen or not.
type watch struct {
	body    world.ID
	life    population.ID // whose page is open, which outlasts the body
	story   []view.Entry
	read    int // of the log, for story
	egg     *view.EggDetails
	credit  view.Credit
	lobes   []view.Lobe // named once, without outputs
	learned learned

	drives, chemicals, systems, injected traces
	injection                            genome.Chemical // the last, or none
	activations                          []mechanism.Activation
}

// Watch fills each snapshot's Details from a creature, or from nobody.
func (r *Run) Watch(id view.ID) {
	r.post(func(g *game) {
		g.watch = watch{body: id.Number}
		if m := g.wild.Inhabitant(id.Number); m != nil {
			g.watch.life = m.ID
		}
		g.watch.record(g.world)
	})
}

func (w *watch) record(in *world.World) {
	switch mind := wild.Unwrap(in.Mind(w.body)).(type) {
	case *creature.Creature:
		for i, level := range mind.Drives() {
			w.drives.add(i, names.Drives.Name(i), level)
		}
		// Those below reward are the drives' own chemicals, which are shown as the drives.
		levels := mind.Chemicals()
		for i, level := range levels[genome.Reward:] {
			w.chemicals.add(i, names.Chemical(genome.Reward+genome.Chemical(i)), level)
		}
		if w.injection != 0 {
			w.injected.add(0, names.Chemical(w.injection), levels[w.injection])
		}
		body, _ := in.Body(w.body)
		petted, slapped := body.Senses.Levels[world.Petted] > 0, body.Senses.Levels[world.Slapped] > 0
		if praised, scolded := mind.Verdict(&body.Senses.Heard); petted || slapped || praised || scolded {
			w.credit = view.Credit{Step: in.Now(), Petted: !slapped && !scolded, Spoken: !petted && !slapped, Deed: "nothing in particular"}
			if deed := mind.Credit(); deed.Verb != creature.Idle {
				w.credit.Deed = deed.String()
			}
		}
	case mechanism.Mind:
		w.activations = mind.Activations(w.activations[:0])
		if len(w.activations) == 0 {
			return
		}
		top := slices.MaxFunc(w.activations, func(a, b mechanism.Activation) int { return cmp.Compare(a.Level, b.Level) }).Level
		for i, a := range w.activations {
			w.systems.add(i, a.Name, uint8(255*max(a.Level, 0)/max(top, 1e-9)))
		}
	}
}

// traces holds the recent levels of some numbered things. One has no levels until it first rises above zero.
type traces []view.Trace

func (all *traces) add(index int, name string, level uint8) {
	if index == len(*all) {
		*all = append(*all, view.Trace{Name: name})
	}
	// Levels are only ever appended to, so a published slice of them never changes.
	if t := &(*all)[index]; level > 0 || len(t.Levels) > 0 {
		t.Levels = append(t.Levels[max(len(t.Levels)-view.TraceLength, 0):], level)
	}
}

// nonEmpty returns those that have levels.
func (all traces) nonEmpty() []view.Trace {
	return slices.DeleteFunc(slices.Clone(all), func(t view.Trace) bool { return len(t.Levels) == 0 })
}
