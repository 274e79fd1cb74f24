package history

import (
	"savannah/genome"
	"savannah/genome/names"
	"savannah/population"
)

// historyVersion is kept in the database's user_version.
const historyVersion = 1

// table is one table of the history. Rows are only ever added, so a table's
// length says exactly what it held at a checkpoint.
type table struct {
	name    string
	columns string
	rows    func(c *population.Records, add func(values ...any))
}

var tables = []table{
	{"births", `id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, sex TEXT NOT NULL, mother INTEGER, father INTEGER,
		generation INTEGER NOT NULL, species INTEGER NOT NULL, origin TEXT NOT NULL, step INTEGER NOT NULL, looks BLOB NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, b := range c.Births {
				add(b.ID, b.Name, names.Sex(b.Sex), orNull(b.Mother), orNull(b.Father), b.Generation, b.Species, b.Origin, b.Born, packLooks(b.Looks))
			}
		}},
	{"mutations", `creature INTEGER NOT NULL, gene TEXT NOT NULL, change TEXT NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, b := range c.Births {
				for _, m := range b.Mutations {
					add(b.ID, m.Gene, m.Words)
				}
			}
		}},
	{"ancestors", `creature INTEGER NOT NULL, relation TEXT NOT NULL, name TEXT NOT NULL, genome TEXT NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, b := range c.Births {
				for _, a := range b.Ancestry {
					add(b.ID, a.Relation, a.Name, a.Genome)
				}
			}
		}},
	{"deaths", `creature INTEGER NOT NULL UNIQUE, step INTEGER NOT NULL, cause TEXT NOT NULL, stage TEXT NOT NULL, offspring INTEGER NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, d := range c.Deaths {
				add(d.ID, d.Step, d.Cause, names.Stage(d.Stage), d.Offspring)
			}
		}},
	{"namings", `creature INTEGER NOT NULL, name TEXT NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, n := range c.Namings {
				add(n.ID, n.Name)
			}
		}},
	{"species", `id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, ancestor INTEGER, creature INTEGER NOT NULL, day INTEGER NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Species {
				add(s.ID, s.Name, orNull(s.Ancestor), s.Creature, s.Day)
			}
		}},
	{"censuses", `day INTEGER NOT NULL, population INTEGER NOT NULL, eggs INTEGER NOT NULL, births INTEGER NOT NULL,
		lifespan REAL NOT NULL, generation REAL NOT NULL, genes REAL NOT NULL, neurons REAL NOT NULL, diversity REAL NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Censuses {
				add(s.Day, s.Population, s.Eggs, s.Births, s.Lifespan, s.Generation, s.Genes, s.Neurons, s.Diversity)
			}
		}},
	{"tolls", `day INTEGER NOT NULL, cause TEXT NOT NULL, deaths INTEGER NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Censuses {
				for _, toll := range s.Deaths {
					add(s.Day, toll.Cause, toll.Deaths)
				}
			}
		}},
	{"headcounts", `day INTEGER NOT NULL, species INTEGER NOT NULL, population INTEGER NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Censuses {
				for _, count := range s.Species {
					add(s.Day, count.Species, count.Population)
				}
			}
		}},
	{"sweeps", `creature INTEGER NOT NULL, gene TEXT NOT NULL, change TEXT NOT NULL, arose INTEGER NOT NULL,
		half INTEGER NOT NULL, ended INTEGER NOT NULL, share REAL NOT NULL, ageing TEXT NOT NULL,
		carriers INTEGER NOT NULL, carrier_steps INTEGER NOT NULL, carrier_offspring INTEGER NOT NULL,
		others INTEGER NOT NULL, other_steps INTEGER NOT NULL, other_offspring INTEGER NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Sweeps {
				add(s.Creature, s.Gene, s.Words, s.Arose, s.Half, s.Seen, s.Share, s.Ageing,
					s.Carriers.Count, s.Carriers.Steps, s.Carriers.Offspring, s.Others.Count, s.Others.Steps, s.Others.Offspring)
			}
		}},
	{"islands", `day INTEGER NOT NULL, island INTEGER NOT NULL, population INTEGER NOT NULL, births INTEGER NOT NULL,
		generation REAL NOT NULL, diversity REAL NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, s := range c.Islands {
				add(s.Day, s.Island, s.Population, s.Births, s.Generation, s.Diversity)
			}
		}},
	{"migrations", `day INTEGER NOT NULL, creature INTEGER NOT NULL, from_island INTEGER NOT NULL, to_island INTEGER NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, m := range c.Migrations {
				add(m.Day, m.Creature, m.From, m.To)
			}
		}},
	{"fitness", `generation INTEGER NOT NULL, mind TEXT NOT NULL, lives INTEGER NOT NULL, mean REAL NOT NULL, sd REAL NOT NULL, ci95 REAL NOT NULL`,
		func(c *population.Records, add func(...any)) {
			for _, f := range c.Fitness {
				add(f.Generation, f.Mind, f.Lives, f.Score.Mean, f.Score.SD, f.Score.CI95)
			}
		}},
}

func orNull[T ~int64](id T) any {
	if id == 0 {
		return nil
	}
	return int64(id)
}

const looksSize = 9

func packLooks(l genome.Looks) []byte {
	return []byte{l.Genus, l.Head, l.Body, l.Legs, l.Arms, l.Tail, l.Colour[0], l.Colour[1], l.Colour[2]}
}

func unpackLooks(packed []byte) genome.Looks {
	var b [looksSize]byte
	copy(b[:], packed)
	return genome.Looks{Genus: b[0], Head: b[1], Body: b[2], Legs: b[3], Arms: b[4], Tail: b[5], Colour: [3]uint8(b[6:])}
}
