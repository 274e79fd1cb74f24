package history

import (
	"savannah/genome"
	"savannah/genome/names"
	"savannah/population"
)

// table says how one table of the history is filled; the migrations make it.
// Rows are only ever added, so a table's
// length says exactly what it held at a checkpoint.
type table struct {
	name    string
	columns string
	rows    func(c *population.Records, add func(values ...any))
}

var tables = []table{
	{"births", `id, name, sex, mother, father, generation, species, origin, step, looks`,
		func(c *population.Records, add func(...any)) {
			for _, b := range c.Births {
				add(b.ID, b.Name, names.Sex(b.Sex), orNull(b.Mother), orNull(b.Father), b.Generation, b.Species, b.Origin, b.Born, packLooks(b.Looks))
			}
		}},
	{"genomes", `creature, difference, whole`, nil}, // addGenomes fills it
	{"mutations", `creature, gene, change`,
		func(c *population.Records, add func(...any)) {
			for _, b := range c.Births {
				for _, m := range b.Mutations {
					add(b.ID, m.Gene, m.Words)
				}
			}
		}},
	{"ancestors", `creature, relation, name, genome`,
		func(c *population.Records, add func(...any)) {
			for _, b := range c.Births {
				for _, a := range b.Ancestry {
					add(b.ID, a.Relation, a.Name, a.Genome)
				}
			}
		}},
	{"deaths", `creature, step, cause, stage, offspring, killer`,
		func(c *population.Records, add func(...any)) {
			for _, d := range c.Deaths {
				add(d.ID, d.Step, d.Cause, names.Stage(d.Stage), d.Offspring, orNull(d.Killer))
			}
		}},
	{"namings", `creature, name`,
		func(c *population.Records, add func(...any)) {
			for _, n := range c.Namings {
				add(n.ID, n.Name)
			}
		}},
	{"species", `id, name, ancestor, creature, day`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Species {
				add(s.ID, s.Name, orNull(s.Ancestor), s.Creature, s.Day)
			}
		}},
	{"censuses", `day, population, eggs, births, lifespan, generation, genes, neurons, diversity`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Censuses {
				add(s.Day, s.Population, s.Eggs, s.Births, s.Lifespan, s.Generation, s.Genes, s.Neurons, s.Diversity)
			}
		}},
	{"tolls", `day, cause, deaths`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Censuses {
				for _, died := range s.Deaths {
					add(s.Day, died.Cause, died.Deaths)
				}
			}
		}},
	{"headcounts", headcountColumns,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Censuses {
				for _, count := range s.Species {
					add(headcountFields(&s.Day, &count)...)
				}
			}
		}},
	{"sweeps", `creature, gene, change, arose, half, ended, share, ageing, carriers, carrier_steps, carrier_offspring, others,
		other_steps, other_offspring, mutation`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Sweeps {
				add(s.Creature, s.Gene, s.Words, s.Arose, s.Half, s.Seen, s.Share, s.Ageing,
					s.Carriers.Count, s.Carriers.Steps, s.Carriers.Offspring, s.Others.Count, s.Others.Steps, s.Others.Offspring, packMutation(s.Mutation))
			}
		}},
	{"islands", `day, island, population, births, generation, diversity`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Islands {
				add(s.Day, s.Island, s.Population, s.Births, s.Generation, s.Diversity)
			}
		}},
	{"migrations", `day, creature, from_island, to_island`,
		func(c *population.Records, add func(...any)) {
			for _, m := range c.Migrations {
				add(m.Day, m.Creature, m.From, m.To)
			}
		}},
	{"fitness", `generation, mind, lives, mean, sd, ci95`,
		func(c *population.Records, add func(...any)) {
			for _, f := range c.Fitness {
				add(f.Generation, f.Mind, f.Lives, f.Score.Mean, f.Score.SD, f.Score.CI95)
			}
		}},
	{"journal", `step, input, genome, creature`,
		func(c *population.Records, add func(...any)) {
			for _, in := range c.Inputs {
				add(journalRow(in)...)
			}
		}},
	{"replays", `step, input, genome, creature`,
		func(c *population.Records, add func(...any)) {
			for _, in := range c.Replays {
				add(journalRow(in)...)
			}
		}},
}

func orNull[T ~int64](id T) any {
	if id == 0 {
		return nil
	}
	return int64(id)
}

const looksSize = 9 // before the build, which older rows lack

func packLooks(l genome.Looks) []byte {
	packed := []byte{l.Genus, l.Head, l.Body, l.Legs, l.Arms, l.Tail, l.Colour[0], l.Colour[1], l.Colour[2]}
	if l.Build != (genome.Build{}) {
		for _, shift := range l.Build {
			packed = append(packed, uint8(shift))
		}
	}
	return packed
}

func unpackLooks(packed []byte) genome.Looks {
	var b [looksSize + genome.FeatureCount]byte
	copy(b[:], packed)
	l := genome.Looks{Genus: b[0], Head: b[1], Body: b[2], Legs: b[3], Arms: b[4], Tail: b[5], Colour: [3]uint8(b[6:])}
	for i := range l.Build {
		l.Build[i] = int8(b[looksSize+i])
	}
	return l
}
